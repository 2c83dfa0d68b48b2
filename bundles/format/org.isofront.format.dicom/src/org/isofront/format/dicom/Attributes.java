package org.isofront.format.dicom;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.isofront.api.format.Limits;

/** The values of a data set that are not empty, each in its byte order. */
record Attributes(Map<Tag, ByteBuffer> values, List<Attributes> perFrame) {
  Attributes() {
    this(new EnumMap<>(Tag.class), new ArrayList<>());
  }

  /** Returns the attributes that hold for a frame: its own functional groups over the rest. */
  Attributes ofFrame(int frame) {
    if (frame >= perFrame.size()) {
      return this;
    }
    Attributes merged = new Attributes();
    merged.values.putAll(values);
    merged.values.putAll(perFrame.get(frame).values);
    return merged;
  }

  boolean has(Tag tag) {
    return values.containsKey(tag);
  }

  ByteBuffer bytes(Tag tag) {
    ByteBuffer value = values.get(tag);
    return value == null ? ByteBuffer.allocate(0) : value.duplicate().order(value.order());
  }

  String text(Tag tag) {
    boolean unicode = tag == Tag.SERIES_DESCRIPTION && text(Tag.CHARACTER_SET).contains("IR 192");
    return (unicode ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1)
        .decode(bytes(tag))
        .toString()
        .trim();
  }

  /** Returns the numbers in a text, or none. */
  double[] numbers(Tag tag) {
    String text = text(tag);
    try {
      return text.isEmpty()
          ? new double[0]
          : Arrays.stream(text.split("\\\\")).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException e) {
      throw Limits.damaged(
          "its attribute (%04X,%04X) is not a number"
              .formatted(tag.code() >>> 16, tag.code() & 0xFFFF));
    }
  }

  /** Returns an attribute's first number. */
  double number(Tag tag, double otherwise) {
    if (!has(tag)) {
      return otherwise;
    }
    ByteBuffer value = bytes(tag);
    return switch (tag.value()) {
      case UNSIGNED -> value.remaining() == Integer.BYTES ? value.getInt() : value.getChar();
      case DOUBLE -> value.getDouble();
      default -> Arrays.stream(numbers(tag)).findFirst().orElse(otherwise);
    };
  }

  int whole(Tag tag, int otherwise) {
    return (int) number(tag, otherwise);
  }

  /** Returns a number that only serves for sorting, or 0 if there is none. */
  double rank(Tag tag) {
    return tag.value() != Tag.Value.TEXT || text(tag).matches("[+-]?\\d+(\\.\\d*)?([eE][+-]?\\d+)?")
        ? number(tag, 0)
        : 0;
  }

  /** Returns the unsigned 16-bit words of a value. */
  int[] words(Tag tag) {
    CharBuffer words = bytes(tag).asCharBuffer();
    return words.chars().toArray();
  }
}
