package org.isofront.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.isofront.api.format.Limits;

/** Where the samples of an image lie: in one file, or in equal shares in several. */
public record Payload(Encoding encoding, List<Part> parts) {
  /**
   * A stream checks its sum only on reaching its end, which is sought this far beyond the samples.
   */
  private static final int TAIL = 1 << 12;

  /**
   * One file's share.
   *
   * @param offset where the packed bytes start in the file
   * @param skip where the samples start in the unpacked bytes
   */
  public record Part(Path file, long offset, long skip) {}

  /** Reads the samples, taking no memory for more than the files can hold. */
  public float[][] read(Layout layout) throws IOException {
    if (parts.isEmpty() || layout.bytes() % parts.size() != 0) {
      throw Limits.damaged("its voxels cannot be shared among " + parts.size() + " data files");
    }
    long share = layout.bytes() / parts.size();
    for (Part part : parts) {
      check(part, share);
    }
    if (parts.size() == 1) {
      return read(parts.getFirst(), share, layout::read);
    }
    return layout.read(new Shares(this, Math.toIntExact(share)));
  }

  private void check(Part part, long share) throws IOException {
    if (Math.min(part.offset(), part.skip()) < 0
        || (double) part.skip() + share
            > (double) (Files.size(part.file()) - part.offset()) * encoding.ratio()) {
      throw Limits.cutOff();
    }
    if (encoding != Compression.NONE && part.skip() > Limits.MAX_SKIPPED_BYTES) {
      throw Limits.over("what it has packed before its voxels", "256 MB");
    }
  }

  private <T> T read(Part part, long share, Reader<T> reader) throws IOException {
    try (InputStream in = encoding.open(part.file(), part.offset(), part.skip() + share)) {
      in.skipNBytes(part.skip());
      T samples = reader.read(in);
      if (encoding instanceof Compression) {
        in.readNBytes(TAIL);
      }
      return samples;
    }
  }

  /** Reads so many bytes, taking memory only as they arrive. */
  public static byte[] whole(InputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw Limits.cutOff();
    }
    return bytes;
  }

  /** The shares behind each other, with one in memory at a time. */
  private static final class Shares extends InputStream {
    private final Payload payload;
    private final int share;
    private final Iterator<Part> rest;
    private InputStream current = nullInputStream();

    Shares(Payload payload, int share) {
      this.payload = payload;
      this.share = share;
      rest = payload.parts().iterator();
    }

    @Override
    public int read() throws IOException {
      return current().read();
    }

    @Override
    public int read(byte[] to, int offset, int length) throws IOException {
      return current().read(to, offset, length);
    }

    private InputStream current() throws IOException {
      if (current.available() == 0 && rest.hasNext()) {
        current =
            new ByteArrayInputStream(payload.read(rest.next(), share, in -> whole(in, share)));
      }
      return current;
    }
  }

  private interface Reader<T> {
    T read(InputStream in) throws IOException;
  }
}
