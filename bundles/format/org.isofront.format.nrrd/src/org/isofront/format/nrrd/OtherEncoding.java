package org.isofront.format.nrrd;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.isofront.formats.Compression;
import org.isofront.formats.Encoding;

/** The encodings that only NRRD has. */
enum OtherEncoding implements Encoding {
  BZIP2,
  HEX;

  /** What a block of one repeated byte achieves. */
  private static final int BZIP2_RATIO = 1_500_000;

  @Override
  public InputStream open(Path file, long offset, long unpacked) throws IOException {
    InputStream in = Compression.NONE.open(file, offset);
    if (this == HEX) {
      try (in) {
        return new ByteArrayInputStream(
            HexFormat.of()
                .parseHex(
                    new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                        .replaceAll("\\s", "")));
      }
    }
    try {
      return new BZip2CompressorInputStream(in, true);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  @Override
  public int ratio() {
    return this == HEX ? 1 : BZIP2_RATIO;
  }
}
