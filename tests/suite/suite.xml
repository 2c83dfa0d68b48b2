<?xml version="1.0" encoding="UTF-8"?>
<project name="suite" default="all">
  <!-- The suites to run, and a regular expression for their test classes. -->
  <property name="suite" value="unit,osgi,workbench"/>
  <property name="tests" value=""/>
  <property name="classes" location="target/classes"/>
  <property name="bundles" location="target/bundles"/>
  <condition property="run.unit"><contains string="${suite}" substring="unit"/></condition>
  <condition property="run.osgi"><contains string="${suite}" substring="osgi"/></condition>
  <condition property="run.workbench"><contains string="${suite}" substring="workbench"/></condition>

  <path id="flat">
    <path refid="maven.test.classpath"/>
    <fileset dir="${product}/plugins" excludes="*.cocoa.* *.win32.*"/>
    <fileset dir="${root}/bundles" includes="org.isofront.contract/target/*-SNAPSHOT.jar"/>
  </path>

  <macrodef name="in-product">
    <attribute name="front-end"/>
    <sequential>
      <exec executable="${root}/tests/run-in-product" resultproperty="status.@{front-end}">
        <arg value="@{front-end}"/>
        <arg value="${product}"/>
        <arg value="${bundles}"/>
        <arg value="${tests}"/>
      </exec>
    </sequential>
  </macrodef>

  <target name="unit" if="run.unit">
    <delete dir="${classes}"/>
    <mkdir dir="${classes}"/>
    <dirset id="folders" dir="${root}/bundles" includes="*/test */*/test"/>
    <javac destdir="${classes}" classpathref="flat" encoding="UTF-8" debug="true" includeantruntime="false">
      <src><dirset refid="folders"/></src>
      <compilerarg line="-proc:none --add-modules=jdk.incubator.vector -Xlint:-incubating"/>
    </javac>
    <java classname="org.junit.platform.console.ConsoleLauncher" fork="true" dir="${root}/tests" resultproperty="status.unit">
      <classpath>
        <pathelement location="${classes}"/>
        <dirset refid="folders"/>
        <path refid="flat"/>
      </classpath>
      <jvmarg line="-ea -Xmx2g -XX:+UseG1GC --add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED"/>
      <jvmarg line="-Djava.awt.headless=true"/>
      <sysproperty key="isofront.root" value="${root}"/>
      <sysproperty key="isofront.product" value="${product}"/>
      <arg line="execute --disable-banner --details=summary --fail-if-no-tests --reports-dir"/>
      <arg file="target/reports"/>
      <arg value="--include-classname=(?=.*${tests}).*Test"/>
      <arg value="--scan-classpath=${classes}"/>
    </java>
  </target>

  <target name="test-bundles">
    <delete dir="${bundles}"/>
    <copy todir="${bundles}" flatten="true">
      <fileset dir="${root}" includes="tests/org.isofront.*/target/*-SNAPSHOT.jar bundles/org.isofront.contract/target/*-SNAPSHOT.jar"/>
      <restrict>
        <path refid="maven.test.classpath"/>
        <name regex="(jupiter-(api|engine|params)|platform-(commons|engine|launcher)|opentest4j)-[\d.]+jar"/>
      </restrict>
    </copy>
  </target>

  <target name="osgi" depends="test-bundles" if="run.osgi"><in-product front-end="osgi"/></target>
  <target name="workbench" depends="test-bundles" if="run.workbench"><in-product front-end="workbench"/></target>

  <!-- A suite that fails does not keep the next from running. -->
  <target name="all" depends="unit, osgi, workbench">
    <fail message="Tests failed. Exit status: unit ${status.unit}, osgi ${status.osgi}, workbench ${status.workbench}">
      <condition><matches pattern="[1-9]" string="${status.unit} ${status.osgi} ${status.workbench}"/></condition>
    </fail>
  </target>
</project>
