<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.format.feature" label="Isofront File Formats" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.format.dicom" version="0.0.0"/>
  <plugin id="org.isofront.format.jpeg" version="0.0.0"/>
  <plugin id="org.isofront.format.metaimage" version="0.0.0"/>
  <plugin id="org.isofront.format.nifti" version="0.0.0"/>
  <plugin id="org.isofront.format.nrrd" version="0.0.0"/>
  <plugin id="org.isofront.format.png" version="0.0.0"/>
  <plugin id="org.isofront.format.tiff" version="0.0.0"/>
</feature>
