<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.isofront.core.feature"><category name="platform"/></feature>
  <feature id="org.isofront.workbench.feature"><category name="platform"/></feature>
  <feature id="org.isofront.feature.feature"><category name="methods"/></feature>
  <feature id="org.isofront.classifier.feature"><category name="methods"/></feature>
  <feature id="org.isofront.field.feature"><category name="methods"/></feature>
  <feature id="org.isofront.inference.feature"><category name="methods"/></feature>
  <feature id="org.isofront.start.feature"><category name="methods"/></feature>
  <feature id="org.isofront.model.feature"><category name="methods"/></feature>
  <feature id="org.isofront.prior.feature"><category name="methods"/></feature>
  <feature id="org.isofront.metric.feature"><category name="experiments"/></feature>
  <feature id="org.isofront.format.feature"><category name="files"/></feature>
  <feature id="org.isofront.codec.feature"><category name="files"/></feature>
  <feature id="org.isofront.runner.feature"><category name="experiments"/></feature>
  <category-def name="platform" label="Platform"/>
  <category-def name="methods" label="Methods"/>
  <category-def name="files" label="Files"/>
  <category-def name="experiments" label="Experiments"/>
</site>
