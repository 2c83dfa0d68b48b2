package org.isofront.extensions;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.image.InputException;

/**
 * A new Maven project for one service, with a working method, the contract tests of its kind and a
 * copy of the SDK.
 *
 * @param kind one of {@link #kinds}
 * @param id the service's id, which also names the project's folder and its bundle
 */
public record Scaffold(String kind, String id) {
  private static final String DEPENDENCY =
      """
          <dependency>
            <groupId>org.isofront</groupId>
            <artifactId>NAME</artifactId>
            <version>0.1.0</version>
            <scope>system</scope>
            <systemPath>${sdk}/NAME.jar</systemPath>
          </dependency>
      """;

  public Scaffold {
    if (!kinds().contains(kind)) {
      throw new InputException(
          "\"" + kind + "\" is no kind of service; choose from " + String.join(", ", kinds()));
    }
    if (id.length() > 60 || !id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      throw new InputException(
          "\""
              + id
              + "\" cannot be a service's id; use up to 60 lower-case letters, digits and hyphens, as in my-"
              + kind);
    }
  }

  public static List<String> kinds() {
    return Stream.of(Kind.values()).map(Kind::id).toList();
  }

  /** Writes the project as a new folder in another, and returns it. */
  public Path writeIn(Path parent) throws IOException {
    Path project = parent.resolve(id);
    if (Files.exists(project, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(project + " exists already; choose another name, or move it away");
    }
    Path holder = Files.createTempDirectory(parent, "." + id);
    try {
      write(Files.createDirectory(holder.resolve(id)));
      return Files.move(holder.resolve(id), project);
    } finally {
      try (Stream<Path> rest = Files.walk(holder)) {
        rest.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  private void write(Path project) throws IOException {
    Path sdk = Files.createDirectory(project.resolve("sdk"));
    StringBuilder dependencies = new StringBuilder();
    for (Path jar : Store.jarsIn(Path.of(System.getProperty("isofront.home"), "sdk"))) {
      String name = jar.getFileName().toString();
      Files.write(sdk.resolve(name), Files.readAllBytes(jar));
      if (name.startsWith("org.isofront.")) {
        dependencies.append(DEPENDENCY.replace("NAME", name.replace(".jar", "")));
      }
    }
    String source = "/java/" + packageName().replace('.', '/') + "/" + className();
    put(project.resolve("pom.xml"), fill("project.xml").replace("@SDK@\n", dependencies));
    put(project.resolve("README.md"), fill("README.md"));
    put(project.resolve(".gitignore"), "target/\n");
    put(project.resolve("src/main" + source + ".java"), fill(kind + "/Method.java"));
    put(project.resolve("src/test" + source + "Test.java"), fill(kind + "/MethodTest.java"));
    if (Scaffold.class.getResource("/templates/" + kind + "/preset.yaml") != null) {
      put(
          project.resolve("src/main/resources/presets/" + id + ".yaml"),
          fill(kind + "/preset.yaml"));
    }
  }

  private static void put(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private String fill(String template) throws IOException {
    try (InputStream text =
        Objects.requireNonNull(
            Scaffold.class.getResourceAsStream("/templates/" + template), template)) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8)
          .replace("@KIND@", kind)
          .replace("@ID@", id)
          .replace("@PACKAGE@", packageName())
          .replace("@CLASS@", className());
    }
  }

  /** Ends in the kind, which keeps it from being a Java keyword. */
  private String packageName() {
    return "org.example." + (id.endsWith(kind) ? id : id + kind).replace("-", "");
  }

  /** Ends in "Method", so that it hides no class of Java's or the SDK's. */
  private String className() {
    return Stream.of(id.split("-"))
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining())
        + "Method";
  }
}
