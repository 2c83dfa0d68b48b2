<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.core.feature" label="Isofront Core" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.api" version="0.0.0"/>
  <plugin id="org.isofront.cli" version="0.0.0"/>
  <plugin id="org.isofront.contour" version="0.0.0"/>
  <plugin id="org.isofront.experiment" version="0.0.0"/>
  <plugin id="org.isofront.extensions" version="0.0.0"/>
  <plugin id="org.isofront.fields" version="0.0.0"/>
  <plugin id="org.isofront.formats" version="0.0.0"/>
  <plugin id="org.isofront.image" version="0.0.0"/>
  <plugin id="org.isofront.launcher" version="0.0.0"/>
  <plugin id="org.isofront.levelset" version="0.0.0"/>
  <plugin id="org.isofront.numerics" version="0.0.0"/>
  <plugin id="org.isofront.pipeline" version="0.0.0"/>
  <plugin id="org.isofront.presets" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
</feature>
