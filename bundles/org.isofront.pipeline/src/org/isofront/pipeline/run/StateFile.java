package org.isofront.pipeline.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.isofront.api.State;
import org.isofront.image.InputException;
import org.isofront.pipeline.io.AtomicFiles;

/** One {@link State} tree in a file, as gzipped JSON. */
public final class StateFile {
  private StateFile() {}

  public static void write(State state, Path file) {
    AtomicFiles.write(
        file,
        temporary -> {
          try (OutputStream zipped = new GZIPOutputStream(Files.newOutputStream(temporary))) {
            StateJson.write(state, zipped);
          }
        });
  }

  public static State read(Path file) throws IOException {
    try (InputStream stream = new GZIPInputStream(Files.newInputStream(file))) {
      return StateJson.read(stream);
    }
  }

  /** Returns the refusal of a file in another format than the one that this version reads. */
  public static InputException wrongFormat(Path file, State state, int format) {
    return new InputException(
        file
            + " has format "
            + state.version()
            + ", and this version of Isofront reads format "
            + format
            + "; update Isofront");
  }
}
