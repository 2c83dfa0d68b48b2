<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.prior.feature" label="Isofront Priors" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.prior.biasfield" version="0.0.0"/>
  <plugin id="org.isofront.prior.connectivity" version="0.0.0"/>
  <plugin id="org.isofront.prior.ellipse" version="0.0.0"/>
  <plugin id="org.isofront.prior.shapehistogram" version="0.0.0"/>
  <plugin id="org.isofront.prior.template" version="0.0.0"/>
</feature>
