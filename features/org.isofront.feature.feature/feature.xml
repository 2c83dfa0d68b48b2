<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.feature.feature" label="Isofront Image Features" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.feature.canny" version="0.0.0"/>
  <plugin id="org.isofront.feature.context" version="0.0.0"/>
  <plugin id="org.isofront.feature.gabor" version="0.0.0"/>
  <plugin id="org.isofront.feature.gaussian" version="0.0.0"/>
  <plugin id="org.isofront.feature.histogram" version="0.0.0"/>
  <plugin id="org.isofront.feature.intensity" version="0.0.0"/>
  <plugin id="org.isofront.feature.previous" version="0.0.0"/>
</feature>
