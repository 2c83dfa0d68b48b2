<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.isofront</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.isofront.workbench.tests</artifactId>
  <!-- A plain bundle: the harness runs its tests in the product. -->
  <packaging>eclipse-plugin</packaging>
</project>
