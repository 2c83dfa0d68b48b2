<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.inference.feature" label="Isofront Inference" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.inference.annealing" version="0.0.0"/>
  <plugin id="org.isofront.inference.belief" version="0.0.0"/>
  <plugin id="org.isofront.inference.graphcut" version="0.0.0"/>
  <plugin id="org.isofront.inference.hcf" version="0.0.0"/>
  <plugin id="org.isofront.inference.icm" version="0.0.0"/>
</feature>
