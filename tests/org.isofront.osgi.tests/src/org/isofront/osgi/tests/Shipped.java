package org.isofront.osgi.tests;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of Isofront's own bundles, as its manifest in the product describes it. */
record Shipped(String name, Set<String> imports, Set<String> exports, Attributes headers) {
  private static final String PREFIX = "org.isofront.";

  /** Returns them all, those of the workbench too, named without the common prefix. */
  static List<Shipped> all() throws IOException {
    List<Shipped> bundles = new ArrayList<>();
    Path plugins = Path.of(System.getProperty("isofront.home"), "plugins");
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(plugins, PREFIX + "*")) {
      for (Path path : jars) {
        try (JarFile jar = new JarFile(path.toFile())) {
          bundles.add(of(jar.getManifest().getMainAttributes()));
        }
      }
    }
    return bundles;
  }

  String symbolicName() {
    return PREFIX + name;
  }

  private static Shipped of(Attributes headers) {
    String name = headers.getValue("Bundle-SymbolicName").split(";")[0];
    return new Shipped(
        name.substring(PREFIX.length()),
        names(headers.getValue("Import-Package")),
        names(headers.getValue("Export-Package")),
        headers);
  }

  private static Set<String> names(String header) {
    return Stream.ofNullable(header)
        .flatMap(clauses -> Stream.of(clauses.replaceAll("\"[^\"]*\"", "").split(",")))
        .map(clause -> clause.split(";")[0].strip())
        .collect(Collectors.toSet());
  }
}
