<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.feature.feature" label="Isofront Image Features" version="0.1.0.qualifier" provider-name="Isofront">
</feature>
