package org.isofront.formats;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.api.format.Limits;

/** The lines of text at the start of a file, and the place where they end. */
public final class HeaderLines implements Closeable {
  private final InputStream in;
  private final long start;
  private long position;

  public HeaderLines(Path file, long start) throws IOException {
    this.in = Compression.NONE.open(file, start);
    this.start = start;
    this.position = start;
  }

  /** Returns the next line without its ending, or nothing at the end of the file. */
  public Optional<String> next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    long first = position;
    for (int c = in.read(); c >= 0; c = in.read()) {
      if (++position - start > Limits.MAX_HEADER_BYTES) {
        throw Limits.over("its header", "16 MB");
      }
      if (c == '\n') {
        break;
      }
      line.write(c);
    }
    return position == first
        ? Optional.empty()
        : Optional.of(
            line.toString(StandardCharsets.UTF_8).replace("\r", "").replace("\uFEFF", ""));
  }

  /** Returns the remaining lines that are not blank. */
  public List<String> rest() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Optional<String> line = next(); line.isPresent(); line = next()) {
      line.filter(text -> !text.isBlank()).ifPresent(text -> lines.add(text.strip()));
    }
    return lines;
  }

  /** Returns the offset of the first byte that has not been read. */
  public long position() {
    return position;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
