<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.start.feature" label="Isofront Starts" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.start.fuzzyaffinity" version="0.0.0"/>
  <plugin id="org.isofront.start.inferred" version="0.0.0"/>
  <plugin id="org.isofront.start.mask" version="0.0.0"/>
  <plugin id="org.isofront.start.midway" version="0.0.0"/>
  <plugin id="org.isofront.start.seeds" version="0.0.0"/>
  <plugin id="org.isofront.start.threshold" version="0.0.0"/>
</feature>
