package org.isofront.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.isofront.api.Service;

/**
 * Finds services and presets without OSGi, in the same declarations that Declarative Services
 * reads.
 */
final class ClassPathBundles {
  private static final Pattern IMPLEMENTATION =
      Pattern.compile("<implementation\\s+class=\"([^\"]+)\"");
  private static final ClassLoader LOADER = ClassPathBundles.class.getClassLoader();

  private ClassPathBundles() {}

  static void addTo(Catalogue catalogue) {
    try {
      for (URL manifest : Collections.list(LOADER.getResources(JarFile.MANIFEST_NAME))) {
        if (manifest.openConnection() instanceof JarURLConnection connection) {
          add(connection.getJarFile(), catalogue);
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void add(JarFile jar, Catalogue catalogue) throws IOException {
    Attributes headers = jar.getManifest().getMainAttributes();
    String bundle = String.valueOf(headers.getValue("Bundle-SymbolicName")).split(";")[0];
    String version = String.valueOf(headers.getValue("Bundle-Version"));
    if (!bundle.startsWith("org.isofront.")
        && !String.valueOf(headers.getValue("Import-Package")).contains("org.isofront.api")) {
      return;
    }
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().matches("presets/[^/]+\\.yaml")) {
        catalogue.add(
            new Preset(
                entry.getName().replaceAll("^presets/|\\.yaml$", ""),
                text(jar, entry),
                bundle,
                version));
      } else if (entry.getName().matches("OSGI-INF/[^/]+\\.xml")) {
        String declaration = text(jar, entry);
        Matcher implementation = IMPLEMENTATION.matcher(declaration);
        if (declaration.contains("interface=\"org.isofront.api.") && implementation.find()) {
          catalogue.add(instance(implementation.group(1)), bundle, version);
        }
      }
    }
  }

  private static String text(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream stream = jar.getInputStream(entry)) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static Service<?> instance(String className) {
    try {
      return (Service<?>) LOADER.loadClass(className).getConstructor().newInstance();
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("cannot make the service " + className, failure);
    }
  }
}
