package org.isofront.format.nifti;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.isofront.api.format.Limits;
import org.isofront.formats.Compression;
import org.isofront.formats.Names;
import org.isofront.formats.SampleType;

/** The bytes of a header of either version, in either byte order. */
record Header(ByteBuffer bytes) {
  static final int FIRST_SIZE = 348;
  static final int SECOND_SIZE = 540;
  static final int RGB24 = 128;
  static final int RGBA32 = 2304;
  static final Map<Integer, SampleType> TYPES =
      Map.of(
          2,
          SampleType.UINT8,
          4,
          SampleType.INT16,
          8,
          SampleType.INT32,
          16,
          SampleType.FLOAT32,
          64,
          SampleType.FLOAT64,
          256,
          SampleType.INT8,
          512,
          SampleType.UINT16,
          768,
          SampleType.UINT32,
          1024,
          SampleType.INT64,
          1280,
          SampleType.UINT64);

  private static final int FIRST_MAGIC = 344;
  private static final int SECOND_MAGIC = 4;

  static Header read(Path file) throws IOException {
    try (InputStream in = Compression.of(file).open(file, 0)) {
      ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(SECOND_SIZE));
      if (bytes.limit() < FIRST_SIZE) {
        throw Limits.cutOff();
      }
      for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
        int size = bytes.order(order).getInt(0);
        if (size == FIRST_SIZE || (size == SECOND_SIZE && bytes.limit() == size)) {
          return new Header(bytes);
        }
      }
      throw Limits.damaged("it does not start with a NIfTI header");
    }
  }

  /** Returns an empty header, followed by the four bytes that say it has no extensions. */
  static Header blank(boolean second) {
    int size = second ? SECOND_SIZE : FIRST_SIZE;
    String magic = second ? "n+2\0\r\n\032\n" : "n+1\0";
    return new Header(
        ByteBuffer.allocate(size + 4)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0, size)
            .put(second ? SECOND_MAGIC : FIRST_MAGIC, magic.getBytes(StandardCharsets.US_ASCII)));
  }

  static boolean startsSingleFile(byte[] head) {
    return Names.spells(head, FIRST_MAGIC, "n+1\0") || Names.spells(head, SECOND_MAGIC, "n+2\0");
  }

  int size() {
    return bytes.getInt(0);
  }

  boolean isAnalyze() {
    byte[] head = new byte[FIRST_SIZE];
    bytes.get(0, head);
    return size() == FIRST_SIZE
        && !startsSingleFile(head)
        && !Names.spells(head, FIRST_MAGIC, "ni1\0");
  }

  double get(Field field) {
    return get(field, 0);
  }

  double get(Field field, int element) {
    int at = field.offset(size() == SECOND_SIZE, element);
    return switch (field.type(size() == SECOND_SIZE)) {
      case UINT8 -> bytes.get(at);
      case INT16 -> bytes.getShort(at);
      case INT32 -> bytes.getInt(at);
      case INT64 -> bytes.getLong(at);
      case FLOAT32 -> bytes.getFloat(at);
      default -> bytes.getDouble(at);
    };
  }

  /** Sets a field's elements from the first on. */
  void set(Field field, double... values) {
    bytes.position(field.offset(size() == SECOND_SIZE, 0));
    for (double value : values) {
      switch (field.type(size() == SECOND_SIZE)) {
        case UINT8 -> bytes.put((byte) value);
        case INT16 -> bytes.putShort((short) value);
        case INT32 -> bytes.putInt((int) value);
        case INT64 -> bytes.putLong((long) value);
        case FLOAT32 -> bytes.putFloat((float) value);
        default -> bytes.putDouble(value);
      }
    }
  }

  /** Returns the size along a dimension from 1 to 7. */
  long extent(int dimension) {
    return dimension > get(Field.DIM) ? 1 : (long) get(Field.DIM, dimension);
  }
}
