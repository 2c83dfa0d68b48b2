package org.isofront.extensions;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.isofront.image.InputException;

/**
 * Looks at the store and the watched folders twice a second. Polling, unlike the system's
 * notifications, sees network drives and folders that a clean build deletes and makes again.
 */
final class Watcher {
  private static final Duration PERIOD = Duration.ofMillis(500);

  private final Extensions extensions;
  private final Store store;
  private final Map<Path, String> lastSeen = new HashMap<>();
  private final Thread thread =
      Thread.ofPlatform().daemon().name("Bundle watcher").unstarted(this::run);
  private String lastFailure = "";

  Watcher(Extensions extensions, Store store) {
    this.extensions = extensions;
    this.store = store;
  }

  void start() {
    thread.start();
  }

  void stop() {
    thread.interrupt();
  }

  private void run() {
    try {
      while (true) {
        Thread.sleep(PERIOD);
        look();
      }
    } catch (InterruptedException _) {
      // The product is closing.
    }
  }

  private void look() {
    try {
      extensions.refresh();
      store.choices().watched().forEach(this::look);
    } catch (IOException | RuntimeException failure) {
      if (!failure.toString().equals(lastFailure)) {
        lastFailure = failure.toString();
        extensions.announce(String.valueOf(failure.getMessage()));
      }
    }
  }

  /** Waits until the jars look the same twice, as a build may still be writing them. */
  private void look(Path folder, String installed) {
    String stamp = Store.stampOfJars(folder);
    if (!stamp.equals(lastSeen.put(folder, stamp)) || stamp.equals(installed)) {
      return;
    }
    extensions.change(
        choices -> choices.watched().replace(folder, stamp),
        "The jars in " + folder + " have changed");
    for (Path jar : Store.jarsIn(folder)) {
      if (!installed.contains(jar.getFileName() + " " + Store.stamp(jar))
          && !jar.toString().matches(".*-(sources|javadoc|tests)\\.jar")) {
        try {
          extensions.install(jar);
        } catch (InputException refusal) {
          extensions.announce(String.valueOf(refusal.getMessage()));
        }
      }
    }
  }
}
