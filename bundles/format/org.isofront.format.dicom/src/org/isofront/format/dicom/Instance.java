package org.isofront.format.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Limits;
import org.isofront.formats.Compression;
import org.isofront.formats.Names;

/**
 * One file that holds an image.
 *
 * @param start where its data set starts in the file
 * @param pixelStart where the value of the pixel data starts in the data set
 */
record Instance(
    Path file,
    Syntax syntax,
    Attributes attributes,
    long start,
    long pixelStart,
    Elements.Head pixelData) {
  private static final int PREAMBLE = 128;
  private static final int IDENTIFYING_GROUP = 8;
  private static final int META_GROUP = 2;

  static boolean hasPreamble(byte[] head) {
    return Names.spells(head, PREAMBLE, "DICM");
  }

  /** Older files start at once with a short element from the beginning of the first group. */
  static boolean startsBare(byte[] head) {
    if (head.length < PREAMBLE) {
      return false;
    }
    ByteBuffer bytes = ByteBuffer.wrap(head).order(Syntax.IMPLICIT.seeing(head).order());
    return (bytes.getChar(0) == IDENTIFYING_GROUP || bytes.getChar(0) == META_GROUP)
        && bytes.getChar(2) < 0x100
        && (Syntax.hasRepresentation(head) || (bytes.getInt(4) > 0 && bytes.getInt(4) < 0x100));
  }

  /**
   * Reads a file's header. One that holds no image, such as a report or a directory, gives nothing.
   */
  static Optional<Instance> read(Path file) throws IOException {
    Attributes attributes = new Attributes();
    long start;
    try (Elements elements = new Elements(file, 0, false)) {
      byte[] head = elements.peek(ImageFormat.HEAD_BYTES);
      if (!hasPreamble(head) && !startsBare(head)) {
        return Optional.empty();
      }
      elements.skip(hasPreamble(head) ? PREAMBLE + 4 : 0);
      new Parser(elements).readMeta(attributes);
      start = elements.position();
    }
    Syntax told = Syntax.of(attributes.text(Tag.TRANSFER_SYNTAX));
    try (Elements elements = new Elements(file, start, told.deflated())) {
      byte[] first = elements.peek(Elements.HEADER_BYTES);
      if (first.length < Elements.HEADER_BYTES) {
        throw Limits.cutOff();
      }
      Syntax syntax = told.seeing(first);
      Optional<Elements.Head> pixelData = new Parser(elements).readToPixels(syntax, attributes);
      if (pixelData.isEmpty() && attributes.has(Tag.SAMPLES_PER_PIXEL)) {
        throw Limits.cutOff();
      }
      return pixelData.map(
          head -> new Instance(file, syntax, attributes, start, elements.position(), head));
    }
  }

  int frameCount() {
    return Math.max(1, attributes.whole(Tag.FRAME_COUNT, 1));
  }

  boolean isEncapsulated() {
    return pixelData.length() == Elements.UNDEFINED;
  }

  Elements openAtPixels() throws IOException {
    Elements elements =
        new Elements(file, start + (syntax.deflated() ? 0 : pixelStart), syntax.deflated());
    elements.skip(syntax.deflated() ? pixelStart : 0);
    return elements;
  }

  /** Refuses a file too short for the pixels that it claims, before memory is taken for them. */
  void checkHoldsPixels(PixelFormat format) throws IOException {
    Limits.check(format.columns(), format.rows(), frameCount(), format.channels());
    long stored =
        (Files.size(file) - start) * (syntax.deflated() ? Compression.DEFLATE_RATIO : 1)
            - pixelStart;
    long needed =
        isEncapsulated()
            ? (long) frameCount() * Elements.HEADER_BYTES
            : Math.ceilDiv(format.frameBits() * frameCount(), Byte.SIZE);
    if (needed > Math.min(stored, pixelData.length())) {
      throw Limits.cutOff();
    }
  }
}
