package org.isofront.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A way in which samples are packed in a file. */
public interface Encoding {
  /**
   * Opens a stream of the unpacked bytes, of which so many are expected, from an offset in the file
   * on.
   */
  InputStream open(Path file, long offset, long unpacked) throws IOException;

  /** Returns the most bytes that one byte of the file can unpack to. */
  int ratio();
}
