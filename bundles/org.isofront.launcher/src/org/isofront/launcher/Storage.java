package org.isofront.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The framework's record of installed and resolved bundles. It is prepared once for each set of
 * bundles, and every process runs on a copy of its own. So a start resolves nothing, processes
 * never wait for each other, and the product's folder is only read.
 */
final class Storage {
  private static final Set<String> EAGER =
      Set.of(
          "org.apache.felix.scr",
          "org.eclipse.equinox.app",
          "org.eclipse.equinox.event",
          "org.eclipse.core.runtime");
  private static final Duration KEPT = Duration.ofDays(7);

  private final List<Path> plugins;
  private final Path cache;

  Storage(List<Path> plugins, Path cache) {
    this.plugins = plugins;
    this.cache = cache.resolve("framework");
  }

  /** Returns a copy of the prepared storage, which is deleted when this process ends. */
  Path copy(Map<String, String> settings)
      throws IOException, BundleException, InterruptedException {
    Path prepared = cache.resolve(fingerprint());
    Path copy = Files.createTempDirectory("isofront");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(copy.toFile())));
    if (Files.isDirectory(prepared)) {
      copyTree(prepared, copy);
    } else {
      prepare(copy, settings);
      keep(copy, prepared);
    }
    return copy;
  }

  private String fingerprint() {
    long hash = Runtime.version().toString().hashCode();
    for (Path plugin : plugins) {
      File file = plugin.toFile();
      for (long part : new long[] {file.getPath().hashCode(), file.length(), file.lastModified()}) {
        hash = (hash ^ part) * 0x9E3779B97F4A7C15L + (hash >>> 29);
      }
    }
    return Long.toHexString(hash);
  }

  private void prepare(Path folder, Map<String, String> settings)
      throws BundleException, InterruptedException {
    Map<String, String> configuration = new HashMap<>(settings);
    configuration.put("osgi.configuration.area", "file:" + folder + "/");
    Equinox framework = new Equinox(configuration);
    framework.init();
    for (Path plugin : plugins) {
      Bundle bundle = framework.getBundleContext().installBundle("reference:file:" + plugin);
      if (bundle.adapt(BundleRevision.class).getTypes() != BundleRevision.TYPE_FRAGMENT) {
        bundle.start(EAGER.contains(bundle.getSymbolicName()) ? 0 : Bundle.START_ACTIVATION_POLICY);
      }
    }
    framework.adapt(FrameworkWiring.class).resolveBundles(null);
    framework.stop();
    framework.waitForStop(0);
  }

  /** Publishes the storage for later starts, and drops what earlier builds left. */
  private void keep(Path storage, Path prepared) {
    try {
      Path draft = Files.createTempDirectory(Files.createDirectories(cache), "draft");
      try (Stream<Path> earlier = Files.list(cache)) {
        long limit = System.currentTimeMillis() - KEPT.toMillis();
        earlier.map(Path::toFile).filter(f -> f.lastModified() < limit).forEach(Storage::delete);
        copyTree(storage, draft);
        Files.move(draft, prepared, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        delete(draft.toFile());
      }
    } catch (IOException _) {
      // Another process was first, or the cache is read-only. This start needs neither.
    }
  }

  private static void copyTree(Path from, Path to) throws IOException {
    try (Stream<Path> tree = Files.walk(from)) {
      for (Path path : tree.skip(1).toList()) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
    }
  }

  private static void delete(File file) {
    File[] children = file.listFiles();
    if (children != null) {
      for (File child : children) {
        delete(child);
      }
    }
    file.delete();
  }
}
