package org.isofront.format.tiff;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.formats.YCbCr;
import org.isofront.image.Grid;
import org.isofront.numerics.Parallel;

/**
 * One page's strips or tiles. A strip is a tile as wide as the page, except that the last one is
 * not padded.
 */
final class Page {
  private static final int SEPARATE_PLANES = 2;

  private final Directory directory;
  private final Pixels pixels;
  private final Packing packing;
  private final boolean tiled;
  private final int tileWidth;
  private final int tileHeight;
  private final int together;
  private final long[] offsets;
  private final long[] lengths;

  /**
   * Describes a page, whose data may lie further on than its directory says, and checks that the
   * file can hold them.
   */
  Page(Directory directory, long shift) {
    this.directory = directory;
    pixels = Pixels.of(directory);
    packing = Packing.of(directory);
    tiled = directory.has(Tag.TILE_WIDTH);
    together =
        directory.number(Tag.PLANAR_CONFIGURATION, 1) == SEPARATE_PLANES ? 1 : pixels.samples();
    long rows = Math.min(pixels.height(), directory.number(Tag.ROWS_PER_STRIP, pixels.height()));
    Grid tile =
        Limits.check(
            directory.number(Tag.TILE_WIDTH, pixels.width()),
            directory.number(Tag.TILE_HEIGHT, rows),
            1,
            together);
    tileWidth = tile.nx();
    tileHeight = tile.ny();
    offsets =
        Arrays.stream(directory.numbers(tiled ? Tag.TILE_OFFSETS : Tag.STRIP_OFFSETS))
            .map(offset -> offset + shift)
            .toArray();
    long[] counts = directory.numbers(tiled ? Tag.TILE_BYTE_COUNTS : Tag.STRIP_BYTE_COUNTS);
    if (offsets.length < tileCount() || (packing != Packing.NONE && counts.length < tileCount())) {
      throw Limits.damaged("a page lacks some of its strips or tiles");
    }
    lengths =
        packing == Packing.NONE
            ? IntStream.range(0, tileCount()).mapToLong(this::unpackedBytes).toArray()
            : counts;
    IntStream.range(0, tileCount()).forEach(this::checkHeld);
  }

  private void checkHeld(int tile) {
    directory.file().checkHolds(offsets[tile], lengths[tile]);
    if (unpackedBytes(tile) > lengths[tile] * packing.ratio()) {
      throw Limits.cutOff();
    }
  }

  Pixels pixels() {
    return pixels;
  }

  private int across() {
    return Math.ceilDiv(pixels.width(), tileWidth);
  }

  private int tilesPerPlane() {
    return across() * Math.ceilDiv(pixels.height(), tileHeight);
  }

  private int tileCount() {
    return tilesPerPlane() * (pixels.samples() / together);
  }

  private int top(int tile) {
    return tile % tilesPerPlane() / across() * tileHeight;
  }

  private int rows(int tile) {
    return tiled ? tileHeight : Math.min(tileHeight, pixels.height() - top(tile));
  }

  private int rowBytes() {
    return Math.toIntExact(Math.ceilDiv((long) tileWidth * together * pixels.bits(), Byte.SIZE));
  }

  private long unpackedBytes(int tile) {
    return (long) rows(tile) * rowBytes();
  }

  /** Reads the samples into one array each, from an offset on. */
  void read(float[][] channels, int offset, Reading reading) {
    Parallel.each(
        tileCount(),
        tile -> {
          byte[] packed = directory.file().bytes(offsets[tile], lengths[tile]);
          RowSource source =
              packing == Packing.JPEG ? jpegRows(packed, tile, reading) : plainRows(packed, tile);
          float[] row = new float[tileWidth * together];
          for (int y = 0; y < Math.min(tileHeight, pixels.height() - top(tile)); y++) {
            source.read(y, row);
            place(row, tile, channels, offset + (top(tile) + y) * pixels.width());
          }
        });
    if (pixels.photometric() == Pixels.YCBCR) {
      if (packing != Packing.JPEG) {
        throw Limits.unsupported("YCbCr colour outside JPEG");
      }
      YCbCr.toRgb(channels, offset, pixels.width() * pixels.height(), pixels.bits());
    }
  }

  private void place(float[] row, int tile, float[][] channels, int rowStart) {
    int left = tile % across() * tileWidth;
    int count = Math.min(tileWidth, pixels.width() - left);
    for (int sample = 0; sample < together; sample++) {
      float[] channel = channels[tile / tilesPerPlane() + sample];
      for (int x = 0; x < count; x++) {
        channel[rowStart + left + x] = row[x * together + sample];
      }
    }
  }

  private RowSource plainRows(byte[] packed, int tile) {
    if (directory.number(Tag.FILL_ORDER, 1) == 2) {
      for (int i = 0; i < packed.length; i++) {
        packed[i] = (byte) (Integer.reverse(packed[i]) >>> 24);
      }
    }
    ByteBuffer bytes =
        ByteBuffer.wrap(packing.unpack(packed, Math.toIntExact(unpackedBytes(tile))));
    int predictor =
        packing == Packing.NONE || !pixels.hasWholeBytes()
            ? 1
            : (int) directory.number(Tag.PREDICTOR, 1);
    return (y, row) -> {
      ByteBuffer stored = bytes.slice(y * rowBytes(), rowBytes()).order(directory.file().order());
      Prediction.undo(predictor, stored, together, pixels.bits() / Byte.SIZE);
      pixels.decode(stored, row, row.length);
    };
  }

  /**
   * The shared tables are a stream of their own, whose end marker gives way to the tile's start
   * marker.
   */
  private RowSource jpegRows(byte[] packed, int tile, Reading reading) {
    byte[] tables = directory.bytes(Tag.JPEG_TABLES);
    int kept = Math.max(0, tables.length - 2);
    byte[] stream = Arrays.copyOf(tables, kept + packed.length);
    System.arraycopy(packed, 0, stream, kept, packed.length);
    short[] samples =
        reading.codec("jpeg").decode(stream, new Codec.Frame(tileWidth, rows(tile), together));
    return (y, row) -> {
      for (int i = 0; i < row.length; i++) {
        row[i] = samples[y * row.length + i];
      }
    };
  }

  private interface RowSource {
    void read(int y, float[] row);
  }
}
