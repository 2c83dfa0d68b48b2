package org.isofront.pipeline.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Failures;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.api.format.Series;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Reorientation;
import org.isofront.image.Unit;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.Catalogue;

/**
 * Reads and writes images and labels in every installed format. Any failure is an {@link
 * InputException} that names the file.
 */
public final class ImageFiles {
  private final Function<Class<?>, List<?>> services;

  public ImageFiles(Catalogue catalogue) {
    this(catalogue::services);
  }

  /** Takes formats and codecs from a lookup of the live services by their interface. */
  public ImageFiles(Function<Class<?>, List<?>> services) {
    this.services = services;
  }

  public Image read(Path path) {
    return read(List.of(path), ReadOptions.NONE);
  }

  /**
   * Reads the channels of one case, to work on: in the first one's axis order, named after their
   * files, without alpha, with one channel for a grey image saved in colour, and with no NaN.
   */
  public Image read(List<Path> channels, ReadOptions options) {
    return read(channels, options, Cleaning::clean);
  }

  /** Reads every channel and value as the file has it, to describe or convert it. */
  public Image readStored(Path path, ReadOptions options) {
    return read(List.of(path), options, UnaryOperator.identity());
  }

  private Image read(List<Path> paths, ReadOptions options, UnaryOperator<Image> cleaning) {
    List<Source> sources = Source.of(paths, options.series());
    List<Image> images =
        Parallel.map(
            sources.size(),
            i ->
                Failures.naming(
                    sources.get(i).path(),
                    () ->
                        cleaning.apply(
                            stored(sources.get(i), options).read(sources.get(i).path()))));
    Grid reference =
        options
            .resampleTo()
            .map(path -> gridOf(path, sources, images, options))
            .orElse(images.getFirst().grid());
    List<Image.Channel> channels = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      Image image = images.get(i);
      Image aligned =
          options.resampleTo().isPresent() && image.grid().differenceFrom(reference).isPresent()
              ? Failures.naming(
                  source.path(), () -> image.map(channel -> Regridding.linear(channel, reference)))
              : align(image.grid(), reference, source.name() + " and " + sources.getFirst().name())
                  .apply(image);
      boolean keepsNames =
          sources.size() == 1 && Colours.isPicture(image) && image.channelCount() > 1;
      channels.addAll(keepsNames ? aligned.channels() : source.named(aligned).toList());
    }
    return new Image(options.spaced(reference), channels);
  }

  private static Reorientation align(Grid grid, Grid reference, String what) {
    try {
      return Reorientation.align(grid, reference, what);
    } catch (InputException e) {
      throw new InputException(e.getMessage() + " with --resample-to", e);
    }
  }

  private Grid gridOf(
      Path reference, List<Source> sources, List<Image> images, ReadOptions options) {
    for (int i = 0; i < sources.size(); i++) {
      if (sources
          .get(i)
          .path()
          .toAbsolutePath()
          .normalize()
          .equals(reference.toAbsolutePath().normalize())) {
        return images.get(i).grid();
      }
    }
    return stored(new Source(reference, Optional.empty()), options).read(reference).grid();
  }

  /** Reads labels on their own grid. */
  public LabelMap readLabels(Path path) {
    return stored(new Source(path, Optional.empty()), ReadOptions.NONE).readLabels(path);
  }

  /** Reads labels or seeds onto the grid of an image that was read with the same options. */
  public LabelMap readLabels(Path path, Grid image, ReadOptions options) {
    LabelMap stored = readLabels(path);
    boolean placed = stored.grid().unit() == Unit.MILLIMETRE && image.unit() == Unit.MILLIMETRE;
    LabelMap turned =
        placed ? Reorientation.toward(stored.grid(), image.direction()).apply(stored) : stored;
    if (formats().byName(path).filter(format -> format.mayBeCropped(path)).isPresent()) {
      turned = Regridding.uncropped(turned, image);
    }
    Grid grid = placed ? options.spaced(turned.grid()) : turned.grid();
    if (options.resampleTo().isPresent() && grid.differenceFrom(image).isPresent()) {
      return Failures.naming(path, () -> Regridding.nearest(stored, image));
    }
    Reorientation.align(grid, image, path + " and its image");
    return new LabelMap(image, turned.labels(), turned.styles());
  }

  /** Lists the series that a folder holds; a file or a folder of plain slices has none. */
  public List<Series> series(Path path) {
    return Files.isDirectory(path)
        ? formats().all().stream()
            .flatMap(format -> Failures.naming(path, () -> format.series(path)).stream())
            .toList()
        : List.of();
  }

  /**
   * Writes an image in the format that the name tells, and refuses one that cannot hold its values.
   */
  public void write(Image image, Path file) {
    ImageFormat format = formats().writer(file);
    write(file, temporary -> format.write(image, temporary));
  }

  public void write(LabelMap labels, Path file) {
    ImageFormat format = formats().writer(file);
    write(file, temporary -> format.writeLabels(labels, temporary));
  }

  /**
   * Writes an image exactly, or, in a format for pictures, with a range of values stretched over 0
   * to 255.
   */
  public void write(Image image, Path file, double black, double white) {
    double scale = white > black ? 255 / (white - black) : 0;
    write(
        formats().writer(file).isPicture()
            ? image.map(channel ->
                channel.map(value -> Math.rint(Math.clamp((value - black) * scale, 0, 255))))
            : image,
        file);
  }

  private static void write(Path file, AtomicFiles.Writer writer) {
    AtomicFiles.write(
        file,
        temporary -> {
          try {
            writer.write(temporary);
          } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
          }
        });
  }

  /**
   * Refuses, before any work is spent, a name that no format writes or a place that cannot be
   * written.
   */
  public void checkWritable(Path file) {
    formats().writer(file);
    AtomicFiles.checkTarget(file);
  }

  /** Refuses likewise a file that cannot hold the mask of an image on a grid. */
  public void checkWritable(Path mask, Grid grid) {
    checkWritable(mask);
    ImageFormat format = formats().writer(mask);
    if (format.isLossy() || (format.isPicture() && grid.nz() > 1)) {
      throw new InputException(
          mask
              + ": this format cannot hold an exact mask of "
              + grid.sizeText()
              + "; write "
              + (grid.nz() > 1 ? ".nii.gz" : ".png"));
    }
  }

  /** Returns the name of a case's mask in a folder: PNG for pictures, else NIfTI. */
  public String maskName(Case scan) {
    Path first = scan.files().getFirst();
    boolean picture =
        !Files.isDirectory(first)
            && formats().byName(first).filter(ImageFormat::isPicture).isPresent();
    return scan.name() + (picture ? ".png" : ".nii.gz");
  }

  /** Returns a file's name without its format's extension. */
  public String stem(Path file) {
    return formats().stem(file);
  }

  /** Returns the endings that are read, with the dot. */
  public List<String> extensions() {
    return formats().extensions(ImageFormat::extensions);
  }

  /** Returns the endings that are written, with the dot. */
  public List<String> writtenExtensions() {
    return formats().extensions(ImageFormat::writtenExtensions);
  }

  Formats formats() {
    return new Formats(all(ImageFormat.class));
  }

  private StoredImages stored(Source source, ReadOptions options) {
    return new StoredImages(
        formats(), new Reading(all(Codec.class), source.series(), options.evenSlices()));
  }

  private <T> List<T> all(Class<T> type) {
    return services.apply(type).stream().map(type::cast).toList();
  }
}
