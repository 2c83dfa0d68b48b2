<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.classifier.feature" label="Isofront Classifiers" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.classifier.boosting" version="0.0.0"/>
  <plugin id="org.isofront.classifier.density" version="0.0.0"/>
  <plugin id="org.isofront.classifier.forest" version="0.0.0"/>
  <plugin id="org.isofront.classifier.given" version="0.0.0"/>
  <plugin id="org.isofront.classifier.logistic" version="0.0.0"/>
  <plugin id="org.isofront.classifier.mixture" version="0.0.0"/>
  <plugin id="org.isofront.classifier.propagation" version="0.0.0"/>
  <plugin id="org.isofront.classifier.svm" version="0.0.0"/>
  <plugin id="org.isofront.classifier.unet" version="0.0.0"/>
</feature>
