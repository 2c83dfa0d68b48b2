<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the product from the p2 repository that Tycho has resolved. -->
<project name="assemble">
  <property name="plugins" location="target/repository/plugins"/>

  <!-- The virtual machine's start-up cache passes over the classes of signed jars. -->
  <macrodef name="unsign">
    <attribute name="bundle"/>
    <sequential>
      <local name="jar"/>
      <pathconvert property="jar">
        <fileset dir="${plugins}" includes="@{bundle}_*.jar"/>
        <flattenmapper/>
      </pathconvert>
      <delete file="${product}/plugins/${jar}"/>
      <zip destfile="${product}/plugins/${jar}">
        <zipfileset src="${plugins}/${jar}" excludes="META-INF/*.SF META-INF/*.RSA"/>
      </zip>
    </sequential>
  </macrodef>

  <!-- What a third party compiles against. "isofront bundle new" copies this folder. -->
  <target name="sdk">
    <patternset id="sdk" includes="org.isofront.image/** org.isofront.numerics/** org.isofront.api/**
        org.isofront.levelset/** org.isofront.contour/** org.isofront.fields/** org.isofront.formats/** org.isofront.contract/**"/>
    <copy todir="${product}/sdk" includeEmptyDirs="false">
      <fileset dir="../bundles"><patternset refid="sdk"/></fileset>
      <regexpmapper from="^([^/]+)/target/[^/]+-SNAPSHOT\.jar$" to="\1.jar" handledirsep="true"/>
    </copy>
    <copy todir="target/sdk-sources" includeEmptyDirs="false">
      <fileset dir="../bundles"><patternset refid="sdk"/></fileset>
      <regexpmapper from="^[^/]+/src/(.*)$" to="\1" handledirsep="true"/>
    </copy>
    <jar destfile="${product}/sdk/isofront-sources.jar" basedir="target/sdk-sources"/>
  </target>

  <target name="product" depends="plugins, sdk"/>

  <target name="plugins">
    <delete dir="${product}"/>
    <copy todir="${product}"><fileset dir="root"/></copy>
    <chmod file="${product}/isofront" perm="755"/>
    <copy todir="${product}/plugins"><fileset dir="${plugins}"/></copy>
    <unsign bundle="org.eclipse.osgi"/>
    <unsign bundle="org.eclipse.equinox.app"/>
    <unsign bundle="org.eclipse.equinox.common"/>
    <unsign bundle="org.eclipse.equinox.registry"/>
  </target>
</project>
