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

  <target name="product">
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
