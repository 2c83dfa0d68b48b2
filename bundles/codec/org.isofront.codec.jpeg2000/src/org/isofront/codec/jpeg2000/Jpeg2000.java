package org.isofront.codec.jpeg2000;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;
import org.osgi.service.component.annotations.Component;

/**
 * JPEG 2000 codestreams, reversible or not, with any tiles, precincts, layers, progression and
 * options of block coding.
 */
@Component
@About(
    id = "jpeg-2000",
    summary = "Lossless and lossy JPEG 2000 frames in DICOM.",
    source = "ITU-T T.800")
public final class Jpeg2000 implements Codec {
  /** The markers for the start of the codestream and for its size. */
  private static final int START = 0xFF4F_FF51;

  private static final int START_OF_TILE = 0x90;
  private static final int START_OF_DATA = 0x93;

  @Override
  public String encoding() {
    return "jpeg-2000";
  }

  @Override
  public short[] decode(byte[] bytes, Frame frame) {
    ByteBuffer stream = ByteBuffer.wrap(bytes);
    // Against DICOM's rule, some writers keep the boxes of a .jp2 file around the codestream.
    while (stream.getInt() != START) {
      stream.position(stream.position() - 3);
    }
    Canvas canvas = Canvas.read(Markers.segment(stream), frame);
    Header main = new Header(null);
    readUpTo(START_OF_TILE, stream, main);
    Map<Integer, Tile> tiles = new TreeMap<>();
    do {
      readTilePart(
          stream,
          index ->
              tiles.computeIfAbsent(
                  index,
                  _ ->
                      new Tile(
                          canvas,
                          canvas.tile(index),
                          new Header(main),
                          new ByteArrayOutputStream())));
    } while (stream.remaining() > 2 && stream.getChar() == (0xFF00 | START_OF_TILE));
    if (!IntStream.range(0, canvas.tileCount())
        .boxed()
        .toList()
        .equals(List.copyOf(tiles.keySet()))) {
      throw Limits.damaged("its JPEG 2000 data lack a tile");
    }
    short[] pixels = new short[frame.sampleCount()];
    tiles.values().forEach(tile -> tile.decode(pixels));
    return pixels;
  }

  private static void readUpTo(int last, ByteBuffer stream, Header header) {
    for (int marker = Markers.next(stream); marker != last; marker = Markers.next(stream)) {
      header.read(marker, Markers.segment(stream));
    }
  }

  /** A part's length counts from its marker; zero means that it reaches the stream's end. */
  private static void readTilePart(ByteBuffer stream, IntFunction<Tile> tiles) {
    int start = stream.position() - 2;
    ByteBuffer segment = Markers.segment(stream);
    Tile tile = tiles.apply(segment.getChar());
    int length = segment.getInt();
    readUpTo(START_OF_DATA, stream, tile.header());
    tile.packets()
        .writeBytes(
            Markers.bytes(
                Markers.take(
                    stream,
                    length == 0 ? stream.remaining() : start + length - stream.position())));
  }
}
