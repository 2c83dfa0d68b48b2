<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.isofront</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lint</artifactId>
  <packaging>pom</packaging>
  <description>Error Prone and NullAway on the sources of all bundles, in one pass.</description>

  <dependencies>
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_core</artifactId>
      <version>2.54.0</version>
    </dependency>
    <dependency>
      <groupId>com.uber.nullaway</groupId>
      <artifactId>nullaway</artifactId>
      <version>0.14.4</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.annotation.bundle</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.annotation.versioning</artifactId>
      <version>1.1.2</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <delete dir="target/classes"/>
                <mkdir dir="target/classes"/>
                <javac srcdir="${root}/bundles" includes="*/src/**/*.java */*/src/**/*.java" sourcepath=""
                    destdir="target/classes" encoding="UTF-8" includeantruntime="false" createMissingPackageInfoClass="false">
                  <classpath>
                    <fileset dir="${product}/plugins" excludes="*.cocoa.* *.win32.*"/>
                    <path refid="maven.runtime.classpath"/>
                  </classpath>
                  <compilerarg line="-proc:none --add-modules=jdk.incubator.vector --processor-path"/>
                  <compilerarg pathref="maven.runtime.classpath"/>
                  <compilerarg value="@${root}/.mvn/errorprone.args"/>
                </javac>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
