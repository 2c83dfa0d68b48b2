package org.isofront.format.dicom;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.isofront.api.format.Limits;
import org.isofront.formats.Payload;

/** A stream of data elements (PS3.5, section 7), which knows its place. */
final class Elements implements Closeable {
  static final long UNDEFINED = 0xFFFF_FFFFL;
  static final int ITEM = 0xFFFE_E000;
  static final int ITEM_END = 0xFFFE_E00D;
  static final int SEQUENCE_END = 0xFFFE_E0DD;
  static final int HEADER_BYTES = 8;

  private static final int MAX_ELEMENTS = 10_000_000;
  private static final Set<String> LONG_FORMS =
      Set.of("OB", "OD", "OF", "OL", "OV", "OW", "SQ", "SV", "UC", "UN", "UR", "UT", "UV");

  private final InputStream in;
  private final long limit;
  private long position;
  private int count;

  /** An element's head; an implicit one has an empty value representation. */
  record Head(int tag, String representation, long length) {}

  /** Opens a file at an offset, from which positions then count. */
  Elements(Path file, long offset, boolean deflated) throws IOException {
    limit = deflated ? Limits.MAX_SKIPPED_BYTES : Long.MAX_VALUE;
    InputStream stored = Files.newInputStream(file);
    in =
        new BufferedInputStream(
            deflated ? new InflaterInputStream(stored, new Inflater(true)) : stored);
    try {
      stored.skipNBytes(offset);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  long position() {
    return position;
  }

  /** Returns the next bytes, as far as there are any, without moving on. */
  byte[] peek(int length) throws IOException {
    in.mark(length);
    byte[] bytes = in.readNBytes(length);
    in.reset();
    return bytes;
  }

  Head head(Syntax syntax) throws IOException {
    if (++count > MAX_ELEMENTS) {
      throw Limits.over("the number of its elements", "10,000,000");
    }
    byte[] bytes = read(HEADER_BYTES);
    ByteBuffer head = ByteBuffer.wrap(bytes).order(syntax.order());
    int tag = head.getChar(0) << 16 | head.getChar(2);
    if (!syntax.explicit() || tag >>> 16 == ITEM >>> 16 || !Syntax.hasRepresentation(bytes)) {
      return new Head(tag, "", Integer.toUnsignedLong(head.getInt(4)));
    }
    String representation = new String(bytes, 4, 2, StandardCharsets.US_ASCII);
    return new Head(
        tag,
        representation,
        LONG_FORMS.contains(representation)
            ? Integer.toUnsignedLong(
                ByteBuffer.wrap(read(Integer.BYTES)).order(syntax.order()).getInt())
            : head.getChar(6));
  }

  /** Reads bytes, taking memory only as they arrive. */
  byte[] read(long length) throws IOException {
    position += length;
    return Payload.whole(in, Math.toIntExact(length));
  }

  /** Fills the start of an array. */
  void read(byte[] to, int length) throws IOException {
    position += length;
    if (in.readNBytes(to, 0, length) < length) {
      throw Limits.cutOff();
    }
  }

  void skip(long length) throws IOException {
    position += length;
    if (position > limit) {
      throw Limits.over("what it has packed before its voxels", "256 MB");
    }
    in.skipNBytes(length);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
