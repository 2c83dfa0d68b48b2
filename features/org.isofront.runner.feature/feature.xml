<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.runner.feature" label="Isofront Runners" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.runner.local" version="0.0.0"/>
  <plugin id="org.isofront.runner.slurm" version="0.0.0"/>
</feature>
