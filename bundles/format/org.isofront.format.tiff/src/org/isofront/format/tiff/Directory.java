package org.isofront.format.tiff;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** The fields of one page, whose values are read when they are asked for. */
record Directory(TiffFile file, int index, Map<Integer, Field> fields) {
  /** So many values of so many bytes each, at an offset in the file. */
  record Field(int width, long count, long offset) {
    private static final int[] WIDTHS = {1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 1, 1, 8, 8, 8};

    static int width(int type) {
      return type < WIDTHS.length ? WIDTHS[type] : 1;
    }
  }

  boolean has(int tag) {
    return fields.containsKey(tag);
  }

  /** Returns a field's first value. */
  long number(int tag, long otherwise) {
    Field field = fields.get(tag);
    return field == null
        ? otherwise
        : TiffFile.unsigned(file.read(field.offset(), field.width()), field.width());
  }

  long[] numbers(int tag) {
    ByteBuffer values = ByteBuffer.wrap(bytes(tag)).order(file.order());
    int width = Optional.ofNullable(fields.get(tag)).map(Field::width).orElse(1);
    long[] numbers = new long[values.remaining() / width];
    Arrays.setAll(numbers, _ -> TiffFile.unsigned(values, width));
    return numbers;
  }

  byte[] bytes(int tag) {
    Field field = fields.get(tag);
    return field == null ? new byte[0] : file.bytes(field.offset(), field.count() * field.width());
  }

  /** Returns the length of a pixel by a field of pixels per unit, or 1. */
  double pixelLength(int tag) {
    ByteBuffer ratio = ByteBuffer.wrap(bytes(tag)).order(file.order());
    double length =
        ratio.remaining() < Long.BYTES
            ? 1
            : Integer.toUnsignedLong(ratio.getInt(4))
                / (double) Integer.toUnsignedLong(ratio.getInt(0));
    return length > 0 && Double.isFinite(length) ? length : 1;
  }
}
