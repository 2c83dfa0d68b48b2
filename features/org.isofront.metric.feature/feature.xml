<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.metric.feature" label="Isofront Metrics" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.metric.overlap" version="0.0.0"/>
  <plugin id="org.isofront.metric.surface" version="0.0.0"/>
</feature>
