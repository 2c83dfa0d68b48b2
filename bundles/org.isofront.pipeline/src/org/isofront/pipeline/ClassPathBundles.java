package org.isofront.pipeline;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.isofront.api.Kind;
import org.isofront.api.Service;

/**
 * Finds services and presets without OSGi, in the same declarations that Declarative Services
 * reads.
 */
final class ClassPathBundles {
  private static final Pattern IMPLEMENTATION =
      Pattern.compile("<implementation\\s+class=\"([^\"]+)\"");
  private static final Pattern PROVIDED = Pattern.compile("<provide\\s+interface=\"([^\"]+)\"");
  private static final Map<String, Kind> KINDS =
      Arrays.stream(Kind.values())
          .flatMap(kind -> kind.interfaces().stream().map(type -> Map.entry(type.getName(), kind)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  private static final String PRESETS = "presets/";
  private static final String YAML = ".yaml";
  private static final ClassLoader LOADER = ClassPathBundles.class.getClassLoader();

  private ClassPathBundles() {}

  static void addTo(Catalogue catalogue) {
    try {
      for (URL manifest : Collections.list(LOADER.getResources(JarFile.MANIFEST_NAME))) {
        if (manifest.openConnection() instanceof JarURLConnection connection) {
          try (JarFile jar = new JarFile(new File(connection.getJarFileURL().toURI()), false)) {
            add(jar, catalogue);
          }
        }
      }
    } catch (IOException | URISyntaxException failure) {
      throw new IllegalStateException("cannot read the class path", failure);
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
      String name = entry.getName();
      if (isIn(PRESETS, name, YAML)) {
        String id = name.substring(PRESETS.length(), name.length() - YAML.length());
        catalogue.add(new Preset(id, text(jar, entry), bundle, version));
      } else if (isIn("OSGI-INF/", name, ".xml")) {
        String declaration = text(jar, entry);
        for (Kind kind : kindsOf(declaration)) {
          catalogue.add(kind, () -> Optional.of(new Entry(instance(declaration), bundle, version)));
        }
      }
    }
  }

  private static boolean isIn(String folder, String name, String ending) {
    return name.startsWith(folder)
        && name.endsWith(ending)
        && name.indexOf('/', folder.length()) < 0;
  }

  private static Set<Kind> kindsOf(String declaration) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    for (Matcher provided = PROVIDED.matcher(declaration); provided.find(); ) {
      Optional.ofNullable(KINDS.get(provided.group(1))).ifPresent(kinds::add);
    }
    return kinds;
  }

  private static String text(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream stream = jar.getInputStream(entry)) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static Service<?> instance(String declaration) {
    String className =
        IMPLEMENTATION.matcher(declaration).results().findFirst().orElseThrow().group(1);
    try {
      return (Service<?>) LOADER.loadClass(className).getConstructor().newInstance();
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException("cannot make the service " + className, failure);
    }
  }
}
