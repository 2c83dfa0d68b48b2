package org.isofront.format.dicom;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.isofront.pipeline.io.AtomicFiles;

/**
 * Builds a small file in the default transfer syntax: an axial slice of 3 x 2 pixels, unless told
 * otherwise.
 */
final class DicomFile {
  static final String PATIENT = "Roe^Jane";

  private static final int PATIENT_NAME = 0x0010_0010;

  private final SortedMap<Integer, byte[]> elements = new TreeMap<>();

  /** Returns a slice at a height, all of whose pixels have one value. */
  static DicomFile slice(double z, int value) {
    return new DicomFile()
        .text(Tag.MODALITY, "MR")
        .with(PATIENT_NAME, PATIENT.getBytes(StandardCharsets.US_ASCII))
        .series(1)
        .text(Tag.POSITION, "0\\0\\" + z)
        .text(Tag.ORIENTATION, "1\\0\\0\\0\\1\\0")
        .text(Tag.PIXEL_SPACING, "0.9\\0.7")
        .text(Tag.SLICE_THICKNESS, "5")
        .words(Tag.SAMPLES_PER_PIXEL, 1)
        .words(Tag.ROWS, 2)
        .words(Tag.COLUMNS, 3)
        .words(Tag.BITS_ALLOCATED, 16)
        .pixels(value, value, value, value, value, value);
  }

  DicomFile series(int number) {
    return text(Tag.SERIES_UID, "2.25." + number)
        .text(Tag.SERIES_NUMBER, number)
        .text(Tag.SERIES_DESCRIPTION, "T" + number);
  }

  DicomFile text(Tag tag, Object value) {
    String text = value.toString();
    return with(
        tag.code(), (text + " ".repeat(text.length() % 2)).getBytes(StandardCharsets.US_ASCII));
  }

  DicomFile words(Tag tag, int... words) {
    return with(tag.code(), pack(words));
  }

  DicomFile pixels(int... words) {
    return with(Parser.PIXEL_DATA, pack(words));
  }

  DicomFile sequence(Tag tag, DicomFile... items) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Stream.of(items)
        .forEach(item -> out.writeBytes(new DicomFile().with(Elements.ITEM, item.bytes()).bytes()));
    return with(tag.code(), out.toByteArray());
  }

  private DicomFile with(int tag, byte[] value) {
    elements.put(tag, value);
    return this;
  }

  private static byte[] pack(int... words) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(words).forEach(word -> bytes.putShort((short) word));
    return bytes.array();
  }

  private byte[] bytes() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    elements.forEach((tag, value) -> {
      out.writeBytes(pack(tag >>> 16, tag, value.length, value.length >>> 16));
      out.writeBytes(value);
    });
    return out.toByteArray();
  }

  /** Writes the data set alone, as old scanners did. */
  Path write(Path file) {
    AtomicFiles.writeBytes(file, bytes());
    return file;
  }
}
