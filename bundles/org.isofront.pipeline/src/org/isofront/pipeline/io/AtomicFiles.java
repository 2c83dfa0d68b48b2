package org.isofront.pipeline.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.isofront.api.format.Failures;
import org.isofront.image.InputException;

/**
 * Writes files whole or not at all: first in a hidden folder beside the target, then by a move.
 * Missing folders are made, and a failure is an {@link InputException} that names the target.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Writes a new file, which has the target's name. Files that it puts beside it are moved too. */
  public interface Writer {
    void write(Path temporary) throws IOException;
  }

  public static void writeString(Path target, String text) {
    write(target, temporary -> Files.writeString(temporary, text));
  }

  public static void writeBytes(Path target, byte[] bytes) {
    write(target, temporary -> Files.write(temporary, bytes));
  }

  public static void write(Path target, Writer writer) {
    checkTarget(target);
    try {
      Path file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
      Path folder = file.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path staging = Files.createTempDirectory(folder, ".isofront");
      try {
        Path written = staging.resolve(target.getFileName());
        writer.write(written);
        moveCompanions(written, file);
        Files.move(written, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        remove(staging);
      }
    } catch (IOException e) {
      throw new InputException(
          target + " cannot be written: " + Failures.reason(e) + "; choose another place", e);
    }
  }

  /** Where the target is new, a file with a companion's name belongs to something else. */
  private static void moveCompanions(Path written, Path target) throws IOException {
    for (Path companion : list(written.resolveSibling(""))) {
      Path place = target.resolveSibling(companion.getFileName());
      if (!companion.equals(written)) {
        if (Files.exists(place) && !Files.exists(target)) {
          throw new InputException(
              target + " would overwrite " + place + " with its data; choose another name");
        }
        Files.move(companion, place, StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  /** Refuses, before any work is spent, a target that plainly cannot be written. */
  public static void checkTarget(Path target) {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new InputException(
          target
              + " is "
              + (Files.isDirectory(target) ? "a folder" : "not an ordinary file")
              + "; name a file to write");
    }
    Path folder = target.toAbsolutePath().getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    if (folder != null && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
      throw new InputException(
          target
              + " cannot be written: "
              + folder
              + " is not a folder that you may write to; choose another place");
    }
  }

  private static void remove(Path staging) throws IOException {
    for (Path left : list(staging)) {
      Files.delete(left);
    }
    Files.delete(staging);
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }
}
