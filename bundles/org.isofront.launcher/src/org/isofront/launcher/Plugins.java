package org.isofront.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The bundles that a front end runs on. The command line leaves out those of the workbench. */
final class Plugins {
  private static final Pattern GRAPHICAL =
      Pattern.compile(
          "org\\.isofront\\..*workbench|org\\.eclipse\\.(?!equinox\\.(app|common|registry)_)"
              + "|org\\.apache\\.batik|org\\.w3c|com\\.ibm\\.icu|com\\.github\\.weisj"
              + "|com\\.sun\\.jna|jakarta|org\\.osgi\\.service\\.(event|prefs)");

  private Plugins() {}

  /** Lists the product's bundles, then those in the folder {@code isofront.plugins}, if set. */
  static List<Path> find(boolean workbench) throws IOException {
    List<Path> plugins = list(Main.folder("isofront.home").resolve("plugins"), workbench);
    if (System.getProperty("isofront.plugins") != null) {
      plugins.addAll(list(Main.folder("isofront.plugins"), workbench));
    }
    return plugins;
  }

  private static List<Path> list(Path folder, boolean workbench) throws IOException {
    File[] files = Objects.requireNonNull(folder.toFile().listFiles(), folder::toString);
    Arrays.sort(files);
    List<Path> plugins = new ArrayList<>();
    for (File file : files) {
      String name = file.getName();
      if (!name.startsWith("org.eclipse.osgi_")
          && (workbench || !GRAPHICAL.matcher(name).lookingAt())) {
        plugins.add(file.toPath().toRealPath());
      }
    }
    return plugins;
  }
}
