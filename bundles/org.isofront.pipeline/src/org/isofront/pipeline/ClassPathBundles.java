package org.isofront.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.isofront.api.Kind;
import org.isofront.api.Service;

/**
 * Finds services and presets without OSGi, in the same declarations that Declarative Services
 * reads.
 */
final class ClassPathBundles {
  private static final Pattern IMPLEMENTATION =
      Pattern.compile("<implementation\\s+class=\"([^\"]+)\"");
  private static final Pattern PRESET = Pattern.compile("presets/[^/]+\\.yaml");
  private static final Pattern COMPONENT = Pattern.compile("OSGI-INF/[^/]+\\.xml");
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
      if (PRESET.matcher(entry.getName()).matches()) {
        catalogue.add(
            new Preset(
                entry.getName().replaceAll("^presets/|\\.yaml$", ""),
                text(jar, entry),
                bundle,
                version));
      } else if (COMPONENT.matcher(entry.getName()).matches()) {
        addService(text(jar, entry), bundle, version, catalogue);
      }
    }
  }

  private static void addService(
      String declaration, String bundle, String version, Catalogue catalogue) {
    Matcher implementation = IMPLEMENTATION.matcher(declaration);
    for (Kind kind : Kind.values()) {
      if (kind.interfaces().stream()
              .anyMatch(type -> declaration.contains("interface=\"" + type.getName() + '"'))
          && implementation.find()) {
        String className = implementation.group(1);
        catalogue.add(kind, () -> Optional.of(new Entry(instance(className), bundle, version)));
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
