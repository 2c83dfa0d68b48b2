<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.isofront</groupId>
    <artifactId>isofront</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>tests</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.isofront.harness</module>
    <module>org.isofront.harness.workbench</module>
    <module>org.isofront.osgi.tests</module>
    <module>org.isofront.workbench.tests</module>
    <module>lint</module>
    <module>benchmarks</module>
    <module>suite</module>
  </modules>
</project>
