package org.isofront.extensions;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The user's folder of installed jars and {@link Choices}, which all of their processes share. A
 * file appears in it whole, by a move, and changes take turns under a lock. Reading writes nothing.
 */
final class Store {
  private final Path folder;
  private final Path choices;

  /** A change to the folder. */
  interface Change {
    void apply(Choices choices) throws IOException;
  }

  Store(Path folder) {
    this.folder = folder;
    this.choices = folder.resolve("choices.properties");
  }

  /** Returns a text that changes whenever a file does. */
  static String stamp(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.size() + "-" + facts.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    } catch (IOException _) {
      return "absent";
    }
  }

  /** Returns the jars in a folder, which need not exist. */
  static List<Path> jarsIn(Path folder) {
    File[] files =
        folder.toFile().listFiles((_, name) -> name.endsWith(".jar") && !name.startsWith("."));
    return files == null ? List.of() : Stream.of(files).map(File::toPath).sorted().toList();
  }

  /** Returns a text that changes whenever the jars in a folder do. */
  static String stampOfJars(Path folder) {
    return jarsIn(folder).stream()
        .map(jar -> jar.getFileName() + " " + stamp(jar))
        .toList()
        .toString();
  }

  /** Returns a text that changes whenever the store does. */
  String stamp() {
    return stampOfJars(folder) + stamp(choices);
  }

  List<Release> releases() {
    return jarsIn(folder).stream().flatMap(jar -> Release.ofFileName(jar).stream()).toList();
  }

  Path jar(Release release) {
    return folder.resolve(release.fileName());
  }

  Choices choices() throws IOException {
    return Choices.read(choices);
  }

  /** Returns a new file, which is no part of the store until it is {@linkplain #move moved}. */
  Path draft() throws IOException {
    return Files.createTempFile(Files.createDirectories(folder), ".draft", null);
  }

  static void move(Path draft, Path file) throws IOException {
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Makes a change while no other process does. */
  void change(Change change) throws IOException {
    Path draft = draft();
    try (FileChannel lock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      Choices chosen = choices();
      change.apply(chosen);
      chosen.write(draft);
      move(draft, choices);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
