<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.isofront</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>benchmarks</artifactId>
  <packaging>pom</packaging>
  <description>JMH benchmarks, which ./isofront benchmark runs.</description>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-generator-annprocess</artifactId>
      <version>1.37</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete dir="target/classes"/>
                <mkdir dir="target/classes"/>
                <javac srcdir="src" destdir="target/classes" encoding="UTF-8" includeantruntime="false">
                  <classpath>
                    <fileset dir="${product}/plugins"/>
                    <path refid="maven.runtime.classpath"/>
                  </classpath>
                  <compilerarg value="-proc:full"/>
                </javac>
                <copy todir="target/lib" flatten="true"><path refid="maven.runtime.classpath"/></copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
