package org.isofront.codec.jpeg;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;
import org.jspecify.annotations.Nullable;

/** Follows the markers of one stream (T.81, annex B) until every plane has had its scan. */
final class Decoder {
  private static final int LOSSLESS = 0xC3;
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int QUANTISATION_TABLES = 0xDB;
  private static final int DETAIL_CLASS = 0x10;

  private final ByteBuffer stream;
  private final Codec.Frame frame;
  private final Map<Integer, Huffman> codes = new HashMap<>();
  private final Map<Integer, int[]> steps = new HashMap<>();
  private @Nullable Picture picture;
  private int restartInterval;
  private int planesDone;

  Decoder(byte[] stream, Codec.Frame frame) {
    this.stream = ByteBuffer.wrap(stream);
    this.frame = frame;
  }

  short[] decode() {
    while (planesDone < frame.components()) {
      int marker = Markers.next(stream);
      if (marker == Markers.END_OF_IMAGE) {
        throw Limits.cutOff();
      }
      if (marker != Markers.START_OF_IMAGE) {
        read(marker, Markers.segment(stream));
      }
    }
    return given(picture).interleaved();
  }

  private void read(int marker, ByteBuffer segment) {
    switch (marker) {
      case HUFFMAN_TABLES -> readCodes(segment);
      case QUANTISATION_TABLES -> readSteps(segment);
      case Markers.RESTART_INTERVAL -> restartInterval = segment.getChar();
      case Markers.START_OF_SCAN -> readScan(segment, given(picture));
      default -> {
        if (marker >> 4 == 0xC) {
          readFrame(marker, segment);
        }
      }
    }
  }

  private void readFrame(int marker, ByteBuffer segment) {
    if (marker != 0xC0 && marker != 0xC1 && marker != LOSSLESS) {
      throw Limits.unsupported(
          "progressive, hierarchical or arithmetic JPEG within another format");
    }
    if (picture != null) {
      throw Limits.damaged("its JPEG data have two frame headers");
    }
    picture = Picture.read(segment, marker == LOSSLESS, frame, stream.remaining());
  }

  private void readCodes(ByteBuffer segment) {
    while (segment.hasRemaining()) {
      codes.put(Markers.unsignedByte(segment), new Huffman(segment));
    }
  }

  private void readSteps(ByteBuffer segment) {
    while (segment.hasRemaining()) {
      int table = Markers.unsignedByte(segment);
      int[] values = new int[Blocks.SIZE];
      Arrays.setAll(
          values, _ -> table >> 4 == 0 ? Markers.unsignedByte(segment) : segment.getChar());
      steps.put(table & 15, values);
    }
  }

  private void readScan(ByteBuffer segment, Picture picture) {
    int count = Markers.unsignedByte(segment);
    int predictor = segment.get(1 + 2 * count);
    int droppedBits = segment.get(3 + 2 * count) & 15;
    List<Picture.Plane> planes = new ArrayList<>();
    List<UnitDecoder> decoders = new ArrayList<>();
    for (int c = 0; c < count; c++) {
      int id = Markers.unsignedByte(segment);
      int tables = Markers.unsignedByte(segment);
      Picture.Plane plane =
          given(
              picture.planes().stream()
                  .filter(candidate -> candidate.id() == id && !planes.contains(candidate))
                  .findFirst()
                  .orElse(null));
      Huffman first = given(codes.get(tables >> 4));
      planes.add(plane);
      decoders.add(
          picture.lossless()
              ? new Differences(plane, picture.precision(), first, predictor, droppedBits)
              : new Blocks(
                  plane,
                  picture.precision(),
                  first,
                  given(codes.get(DETAIL_CLASS | tables & 15)),
                  given(steps.get(plane.table()))));
    }
    new Scan(picture, planes, decoders).decode(new Bits(stream), restartInterval);
    planesDone += count;
  }

  private static <T> T given(@Nullable T part) {
    if (part == null) {
      throw Limits.damaged("its JPEG data lack a header or a table");
    }
    return part;
  }
}
