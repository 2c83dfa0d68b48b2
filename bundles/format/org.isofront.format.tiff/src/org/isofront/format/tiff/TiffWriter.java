package org.isofront.format.tiff;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.isofront.api.format.Colours;
import org.isofront.formats.Layout;
import org.isofront.formats.SampleType;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;

/**
 * Writes a stack as ImageJ does: uncompressed pages behind each other, channel by channel, and then
 * their directories.
 */
final class TiffWriter {
  private static final int ASCII = 2;
  private static final int SHORT = 3;
  private static final int LONG = 4;
  private static final int RATIONAL = 5;
  private static final int MOST_DIRECTORY_BYTES = 256;
  private static final long MOST_BYTES = 0xFFFF_FFFFL;

  /** After the header come two resolutions, four bit depths and the description. */
  private static final int RESOLUTIONS = 8;

  private static final int DEPTHS = 24;
  private static final int DESCRIPTION = 32;

  private final Image image;
  private final Grid grid;
  private final SampleType type;
  private final int samples;
  private final byte[] description;
  private final long pageBytes;
  private final long pages;

  TiffWriter(Image image) {
    this.image = image;
    grid = image.grid();
    type = SampleType.holding(image);
    samples = Colours.isColour(image) ? image.channelCount() : 1;
    description =
        (ImageJ.describe(grid, image.channelCount() / samples) + "\0")
            .getBytes(StandardCharsets.US_ASCII);
    pageBytes = (long) grid.nx() * grid.ny() * samples * type.bytes();
    pages = (long) grid.nz() * image.channelCount() / samples;
  }

  void write(Path file) throws IOException {
    long dataEnd = dataStart() + pages * pageBytes;
    long position = even(dataEnd);
    if (position + pages * MOST_DIRECTORY_BYTES > MOST_BYTES) {
      throw new InputException("the image is over TIFF's limit of 4 GB; write .nii.gz or .nrrd");
    }
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      out.write(head(position));
      new Layout(
              type,
              ByteOrder.LITTLE_ENDIAN,
              grid.voxelCount(),
              image.channelCount(),
              samples > 1 ? 1 : grid.nx() * grid.ny())
          .write(image, out);
      out.write(new byte[(int) (position - dataEnd)]);
      for (int page = 0; page < pages; page++) {
        byte[] directory = directory(page, position);
        out.write(directory);
        position += directory.length;
      }
    }
  }

  private int dataStart() {
    return (int) even(DESCRIPTION + description.length);
  }

  private static long even(long offset) {
    return offset + offset % 2;
  }

  private byte[] head(long firstDirectory) {
    ByteBuffer head = ByteBuffer.allocate(dataStart()).order(ByteOrder.LITTLE_ENDIAN);
    head.put("II*\0".getBytes(StandardCharsets.US_ASCII)).putInt((int) firstDirectory);
    for (int axis = 0; axis < 2; axis++) {
      double length = grid.spacing().get(axis);
      double pixels = Math.pow(10, Math.floor(9 - Math.log10(Math.max(1, length))));
      head.putInt((int) pixels).putInt((int) Math.round(pixels * length));
    }
    for (int sample = 0; sample < 4; sample++) {
      head.putShort((short) bits());
    }
    return head.put(description).array();
  }

  private int bits() {
    return type.bytes() * Byte.SIZE;
  }

  private byte[] directory(int page, long position) {
    List<Entry> entries =
        new ArrayList<>(
            List.of(
                new Entry(Tag.WIDTH, LONG, 1, grid.nx()),
                new Entry(Tag.HEIGHT, LONG, 1, grid.ny()),
                new Entry(Tag.BITS_PER_SAMPLE, SHORT, samples, samples > 1 ? DEPTHS : bits()),
                new Entry(Tag.COMPRESSION, SHORT, 1, 1),
                new Entry(
                    Tag.PHOTOMETRIC, SHORT, 1, samples > 1 ? Pixels.RGB : Pixels.BLACK_IS_ZERO),
                new Entry(Tag.STRIP_OFFSETS, LONG, 1, dataStart() + page * pageBytes),
                new Entry(Tag.SAMPLES_PER_PIXEL, SHORT, 1, samples),
                new Entry(Tag.ROWS_PER_STRIP, LONG, 1, grid.ny()),
                new Entry(Tag.STRIP_BYTE_COUNTS, LONG, 1, pageBytes),
                new Entry(Tag.X_RESOLUTION, RATIONAL, 1, RESOLUTIONS),
                new Entry(Tag.Y_RESOLUTION, RATIONAL, 1, RESOLUTIONS + Long.BYTES),
                new Entry(Tag.RESOLUTION_UNIT, SHORT, 1, 1),
                new Entry(Tag.SAMPLE_FORMAT, SHORT, 1, format())));
    if (page == 0) {
      entries.add(new Entry(Tag.DESCRIPTION, ASCII, description.length, DESCRIPTION));
    }
    if (samples == 4) {
      entries.add(new Entry(Tag.EXTRA_SAMPLES, SHORT, 1, 2));
    }
    entries.sort(Comparator.comparingInt(Entry::tag));
    ByteBuffer bytes = ByteBuffer.allocate(6 + 12 * entries.size()).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putShort((short) entries.size());
    entries.forEach(entry ->
        bytes
            .putShort((short) entry.tag())
            .putShort((short) entry.type())
            .putInt(entry.count())
            .putInt((int) entry.value()));
    return bytes.putInt(page + 1 == pages ? 0 : (int) (position + bytes.capacity())).array();
  }

  private int format() {
    return type == SampleType.FLOAT32
        ? Pixels.FLOAT
        : (type == SampleType.INT16 ? Pixels.SIGNED : Pixels.UNSIGNED);
  }

  private record Entry(int tag, int type, int count, long value) {}
}
