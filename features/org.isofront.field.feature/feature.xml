<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.field.feature" label="Isofront Random Fields" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.field.associative" version="0.0.0"/>
  <plugin id="org.isofront.field.cocrf" version="0.0.0"/>
  <plugin id="org.isofront.field.crf" version="0.0.0"/>
  <plugin id="org.isofront.field.mrf" version="0.0.0"/>
  <plugin id="org.isofront.field.multiscale" version="0.0.0"/>
</feature>
