<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.format.feature" label="Isofront File Formats" version="0.1.0.qualifier" provider-name="Isofront">
</feature>
