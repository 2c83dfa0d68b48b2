package org.isofront.format.tiff;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.formats.Layout;
import org.isofront.formats.Palette;
import org.isofront.formats.Pictures;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.numerics.Parallel;

/** Reads the pages of a file as one image. Thumbnails and masks of transparency are passed over. */
final class TiffReader {
  private static final int REDUCED_OR_MASK = 0b101;

  private final Path path;
  private final List<Directory> directories;
  private final Directory first;
  private final Pixels pixels;
  private final Description description;

  TiffReader(Path path, TiffFile file) {
    this.path = path;
    directories =
        file.directories().stream()
            .filter(page ->
                page.index() == 0 || (page.number(Tag.SUBFILE_TYPE, 0) & REDUCED_OR_MASK) == 0)
            .toList();
    if (directories.isEmpty()) {
      throw Limits.damaged("it has no pages");
    }
    first = directories.getFirst();
    pixels = Pixels.of(first);
    description = Description.of(first);
  }

  /** ImageJ's palettes only display the values, so they stay. */
  Image image(Reading reading) throws IOException {
    Image samples = samples(reading);
    if (description instanceof ImageJ imageJ) {
      return imageJ.calibrated(samples);
    }
    if (!hasPalette() || samples.channelCount() > 1) {
      return samples;
    }
    IntUnaryOperator palette = palette();
    return Colours.picture(
        samples.grid(),
        IntStream.of(16, 8, 0)
            .mapToObj(shift ->
                samples
                    .channel(0)
                    .map(index -> palette.applyAsInt((int) index) >> shift & 0xFF)
                    .values())
            .toArray(float[][]::new));
  }

  Optional<LabelMap> paletteLabels(Reading reading) throws IOException {
    return hasPalette() ? Palette.labels(samples(reading).channel(0), palette()) : Optional.empty();
  }

  private boolean hasPalette() {
    return pixels.photometric() == Pixels.PALETTE && pixels.samples() == 1;
  }

  /** Entries have 16 bits, though some writers fill in only 8. */
  private IntUnaryOperator palette() {
    long[] map = first.numbers(Tag.COLOUR_MAP);
    int size = map.length / 3;
    int shift = Arrays.stream(map).allMatch(entry -> entry <= 0xFF) ? 0 : Byte.SIZE;
    return index ->
        (int)
            (map[index] >> shift << 16
                | map[size + index] >> shift << 8
                | map[2 * size + index] >> shift);
  }

  private Image samples(Reading reading) throws IOException {
    // Beyond 4 GB, ImageJ writes one directory and all pages behind each other.
    long count =
        description instanceof ImageJ imageJ
                && directories.size() == 1
                && Packing.of(first) == Packing.NONE
            ? imageJ.images()
            : directories.size();
    Hyperstack stack = description.hyperstack(count);
    Grid grid =
        description.place(
            Limits.check(
                pixels.width(), pixels.height(), stack.depth(), stack.volumes() * pixels.samples()),
            first);
    List<Page> pages = IntStream.range(0, (int) count).mapToObj(this::page).toList();
    float[][] channels = new float[(int) stack.volumes() * pixels.samples()][grid.voxelCount()];
    byte[] fax = Packing.of(first) == Packing.FAX ? Files.readAllBytes(path) : new byte[0];
    Parallel.each(
        pages.size(),
        p -> {
          float[][] own =
              Arrays.copyOfRange(
                  channels,
                  stack.volume(p) * pixels.samples(),
                  (stack.volume(p) + 1) * pixels.samples());
          int offset = stack.slice(p) * pixels.width() * pixels.height();
          if (fax.length > 0) {
            readFax(fax, directories.get(p).index(), own[0], offset);
          } else {
            pages.get(p).read(own, offset, reading);
          }
        });
    return channels.length == pixels.samples() && isPicture()
        ? Colours.picture(grid, channels)
        : Layout.numbered(grid, channels);
  }

  private Page page(int index) {
    long bytes =
        (long) pixels.width() * pixels.height() * pixels.samples() * pixels.bits() / Byte.SIZE;
    Page page =
        index < directories.size()
            ? new Page(directories.get(index), 0)
            : new Page(first, index * bytes);
    if (!page.pixels().equals(pixels)) {
      throw new InputException(
          "its page "
              + (index + 1)
              + " differs from the first in size or type, so they are no stack; save the wanted pages alone");
    }
    return page;
  }

  /** The JDK decodes the fax codes, and returns brightness, from which the stored bit follows. */
  private void readFax(byte[] file, int index, float[] to, int offset) {
    try {
      float[] brightness =
          Pictures.image(Pictures.decode("tiff", file, reader -> reader.read(index)))
              .channel(0)
              .values();
      for (int i = 0; i < brightness.length; i++) {
        to[offset + i] =
            (brightness[i] == 0) == (pixels.photometric() == Pixels.WHITE_IS_ZERO) ? 1 : 0;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * An extra sample is alpha only where the file says so; otherwise it is a channel like any other.
   */
  private boolean isPicture() {
    int colours =
        pixels.photometric() == Pixels.RGB || pixels.photometric() == Pixels.YCBCR ? 3 : 1;
    return pixels.samples() == colours + 1
        ? first.number(Tag.EXTRA_SAMPLES, colours == 3 ? 2 : 0) != 0
        : pixels.samples() == 3 && colours == 3;
  }
}
