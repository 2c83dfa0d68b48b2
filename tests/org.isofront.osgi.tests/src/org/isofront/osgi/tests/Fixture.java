package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;

/** A bundle with one metric, whose every score is a given number. Its parts may be spoilt first. */
final class Fixture {
  final Map<String, String> headers = new HashMap<>();
  String annotation;
  String constructor = "";

  private final String name;
  private final int score;

  Fixture(String name, String version, int score) {
    this.name = name;
    this.score = score;
    annotation = "@org.isofront.api.About(id = \"" + name + "\", summary = \"A constant.\")";
    headers.putAll(
        Map.of(
            "Manifest-Version", "1.0",
            "Bundle-ManifestVersion", "2",
            "Bundle-SymbolicName", name,
            "Bundle-Version", version,
            "Import-Package", "org.isofront.api,org.isofront.api.metric,org.isofront.image",
            "Service-Component", "component.xml"));
  }

  Fixture with(String header, String value) {
    headers.put(header, value);
    return this;
  }

  /** Compiles it in a new folder within the given one, and returns the jar. */
  Path build(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, name);
    Path source =
        Files.writeString(
            folder.resolve("Constant.java"),
            """
            package fixture;
            %s
            public class Constant implements org.isofront.api.metric.Metric {
              public Constant() { %s }
              public java.util.List<Score> scores() { return java.util.List.of(new Score("constant", 0, Better.NEITHER)); }
              public double[] measure(org.isofront.image.Mask a, org.isofront.image.Mask b) { return new double[] {%d}; }
            }
            """
                .formatted(annotation, constructor, score));
    Path sdk = Path.of(System.getProperty("isofront.home"), "sdk");
    String classPath =
        sdk.resolve("org.isofront.api.jar")
            + File.pathSeparator
            + sdk.resolve("org.isofront.image.jar");
    assertEquals(
        0,
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, "-nowarn", "-cp", classPath, source.toString()));
    Manifest manifest = new Manifest();
    headers.forEach(manifest.getMainAttributes()::putValue);
    Path jar = folder.resolve(name + ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
      out.putNextEntry(new JarEntry("fixture/Constant.class"));
      Files.copy(folder.resolve("Constant.class"), out);
      out.putNextEntry(new JarEntry("component.xml"));
      out.write(
          """
          <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="constant">
            <service><provide interface="org.isofront.api.metric.Metric"/></service>
            <implementation class="fixture.Constant"/>
          </scr:component>
          """
              .getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }
}
