<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.codec.feature" label="Isofront Codecs" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.codec.jpeg" version="0.0.0"/>
  <plugin id="org.isofront.codec.jpeg2000" version="0.0.0"/>
  <plugin id="org.isofront.codec.jpegls" version="0.0.0"/>
</feature>
