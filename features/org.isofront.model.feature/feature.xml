<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.model.feature" label="Isofront Deformable Models" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.model.chanvese" version="0.0.0"/>
  <plugin id="org.isofront.model.cocrffront" version="0.0.0"/>
  <plugin id="org.isofront.model.continuouscrf" version="0.0.0"/>
  <plugin id="org.isofront.model.coupledsnake" version="0.0.0"/>
  <plugin id="org.isofront.model.frontpropagation" version="0.0.0"/>
  <plugin id="org.isofront.model.geodesic" version="0.0.0"/>
  <plugin id="org.isofront.model.geodesicregions" version="0.0.0"/>
  <plugin id="org.isofront.model.gvfsnake" version="0.0.0"/>
  <plugin id="org.isofront.model.meanseparation" version="0.0.0"/>
  <plugin id="org.isofront.model.metamorphs" version="0.0.0"/>
  <plugin id="org.isofront.model.multiphase" version="0.0.0"/>
  <plugin id="org.isofront.model.mumfordshah" version="0.0.0"/>
  <plugin id="org.isofront.model.probabilisticsnake" version="0.0.0"/>
  <plugin id="org.isofront.model.regioncompetition" version="0.0.0"/>
  <plugin id="org.isofront.model.regionsnake" version="0.0.0"/>
  <plugin id="org.isofront.model.snake" version="0.0.0"/>
</feature>
