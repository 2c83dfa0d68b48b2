<?xml version="1.0" encoding="UTF-8"?>
<project name="pack" default="all">
  <loadresource property="name">
    <string value="isofront-${project.version}"/>
    <filterchain><replacestring from="-SNAPSHOT" to=""/></filterchain>
  </loadresource>

  <!-- The files of one platform: all but the widgets and the launcher of the others. -->
  <macrodef name="stage">
    <attribute name="without"/>
    <sequential>
      <delete dir="target/stage"/>
      <copy todir="target/stage/${name}">
        <fileset dir="${product}" excludes="@{without}"/>
        <fileset dir="target/common"/>
        <fileset dir="${root}" includes="README.md LICENSE* CHANGELOG.md docs/ examples/"/>
      </copy>
    </sequential>
  </macrodef>

  <macrodef name="tarball">
    <attribute name="platform"/>
    <sequential>
      <tar destfile="target/${name}-@{platform}.tar.gz" compression="gzip" longfile="posix">
        <tarfileset dir="target/stage" excludes="*/isofront"/>
        <tarfileset dir="target/stage" includes="*/isofront" filemode="755"/>
      </tar>
    </sequential>
  </macrodef>

  <target name="sdk">
    <javadoc sourcepath="../target/sdk-sources" packagenames="org.isofront.*" destdir="target/javadoc" encoding="UTF-8"
        windowtitle="Isofront SDK" failonerror="true" useexternalfile="true">
      <arg line="-quiet -Xdoclint:none --add-modules=jdk.incubator.vector"/>
      <classpath>
        <fileset dir="${product}/plugins" excludes="org.isofront.*"/>
        <path refid="maven.compile.classpath"/>
      </classpath>
    </javadoc>
    <jar destfile="target/common/sdk/isofront-javadoc.jar" basedir="target/javadoc"/>
    <zip destfile="target/${name}-sdk.zip">
      <zipfileset dir="${product}/sdk" prefix="${name}-sdk"/>
      <zipfileset dir="target/common/sdk" prefix="${name}-sdk"/>
    </zip>
  </target>

  <target name="all" depends="sdk">
    <zip destfile="target/${name}-p2.zip" basedir="../target/repository"/>
    <stage without="isofront.cmd plugins/*.win32.* plugins/*.cocoa.*"/>
    <tarball platform="linux-x86_64"/>
    <stage without="isofront.cmd plugins/*.win32.* plugins/*.gtk*"/>
    <tarball platform="macos-aarch64"/>
    <stage without="isofront find-java plugins/*.cocoa.* plugins/*.gtk*"/>
    <zip destfile="target/${name}-windows-x86_64.zip" basedir="target/stage"/>
  </target>
</project>
