package org.isofront.codec.jpegls;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;

/** Follows the markers of one stream (T.87, annex C) until every component has had its scan. */
final class Decoder {
  private static final int FRAME = 0xF7;
  private static final int PRESETS = 0xF8;
  private static final int COLOUR_TRANSFORM = 0xE8;
  private static final int BY_SAMPLE = 2;
  private static final int NO_SUBSAMPLING = 0x11;

  private final ByteBuffer stream;
  private final Codec.Frame frame;
  private final List<Integer> ids = new ArrayList<>();
  private final int[] presets = new int[5];
  private short[] pixels = new short[0];
  private int precision;
  private int componentsDone;

  Decoder(byte[] stream, Codec.Frame frame) {
    this.stream = ByteBuffer.wrap(stream);
    this.frame = frame;
  }

  short[] decode() {
    while (componentsDone < frame.components()) {
      int marker = Markers.next(stream);
      if (marker == Markers.END_OF_IMAGE) {
        throw Limits.cutOff();
      }
      // After a scan, 0xFF before a small byte is the last of its bits.
      if (marker != Markers.START_OF_IMAGE && marker > Byte.MAX_VALUE) {
        read(marker, Markers.segment(stream));
      }
    }
    return pixels;
  }

  private void read(int marker, ByteBuffer segment) {
    switch (marker) {
      case FRAME -> readFrame(segment);
      case PRESETS -> {
        refuseIf(segment.get() != 1, "mapping tables");
        Arrays.setAll(presets, _ -> segment.getChar());
      }
      case Markers.START_OF_SCAN -> readScan(segment);
      case Markers.RESTART_INTERVAL ->
          refuseIf(segment.getChar(segment.limit() - 2) != 0, "restart markers");
      case COLOUR_TRANSFORM ->
          refuseIf(
              segment.limit() == 5 && segment.get(0) == 'm' && segment.get(4) != 0,
              "a colour transform");
      default -> {}
    }
  }

  private static void refuseIf(boolean used, String feature) {
    if (used) {
      throw Limits.unsupported("JPEG-LS with " + feature);
    }
  }

  private void readFrame(ByteBuffer segment) {
    precision = Markers.unsignedByte(segment);
    int height = segment.getChar();
    frame.check(segment.getChar(), height, Markers.unsignedByte(segment));
    if (precision < 2 || precision > Short.SIZE || !ids.isEmpty()) {
      throw Limits.damaged("its JPEG-LS frame header is wrong");
    }
    if (height > (long) stream.remaining() * Byte.SIZE) {
      throw Limits.cutOff();
    }
    for (int c = 0; c < frame.components(); c++) {
      ids.add(Markers.unsignedByte(segment));
      refuseIf(
          segment.getChar() >> Byte.SIZE != NO_SUBSAMPLING && frame.components() > 1,
          "subsampling");
    }
    pixels = new short[frame.sampleCount()];
  }

  private void readScan(ByteBuffer segment) {
    int[] components = new int[Markers.unsignedByte(segment)];
    Arrays.setAll(components, _ -> ids.indexOf(segment.getChar() >> Byte.SIZE));
    if (components.length == 0 || Arrays.stream(components).anyMatch(component -> component < 0)) {
      throw Limits.damaged("a JPEG-LS scan names no known component");
    }
    Coding coding = Coding.of(precision, Markers.unsignedByte(segment), presets);
    List<int[]> groups =
        segment.get() == BY_SAMPLE
            ? List.of(components)
            : Arrays.stream(components).mapToObj(component -> new int[] {component}).toList();
    refuseIf(segment.get() != 0, "a point transform");
    Bits bits = new Bits(stream);
    Contexts contexts = new Contexts(bits, coding);
    List<Lines> lines =
        groups.stream()
            .map(group -> new Lines(bits, coding, contexts, group, frame.width()))
            .toList();
    for (int y = 0; y < frame.height(); y++) {
      for (Lines line : lines) {
        line.decode(pixels, y * frame.width() * frame.components(), frame.components());
      }
    }
    componentsDone += components.length;
  }
}
