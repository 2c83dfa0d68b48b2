package org.isofront.format.tiff;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.isofront.api.format.Limits;
import org.isofront.formats.Geometry;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mat3;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/**
 * ImageJ's lines of key=value. Two keys of our own, which ImageJ passes over, keep origin and
 * direction.
 */
record ImageJ(Map<String, String> keys) implements Description {
  private static final String ORIGIN = "isofront.origin";
  private static final String AXES = "isofront.axes";

  static ImageJ parse(String text) {
    return new ImageJ(
        text.lines()
            .map(line -> line.split("=", 2))
            .filter(pair -> pair.length == 2)
            .collect(
                Collectors.toMap(
                    pair -> pair[0].strip(), pair -> pair[1].strip(), (_, last) -> last)));
  }

  static String describe(Grid grid, int channels) {
    String text =
        "ImageJ=1.54\nimages="
            + (long) grid.nz() * channels
            + "\nchannels="
            + channels
            + "\nslices="
            + grid.nz()
            + "\n"
            + (channels > 1 ? "hyperstack=true\nmode=grayscale\n" : "");
    return grid.unit() == Unit.PIXEL
        ? text
        : text
            + "unit=mm\nspacing="
            + Words.join("", grid.spacing().z())
            + "\n"
            + ORIGIN
            + "="
            + Words.join(" ", grid.origin().x(), grid.origin().y(), grid.origin().z())
            + "\n"
            + AXES
            + "="
            + Words.join(" ", grid.direction().rowMajor())
            + "\n";
  }

  long images() {
    return (long) number("images", 1);
  }

  @Override
  public Hyperstack hyperstack(long pages) {
    if (pages < images()) {
      throw Limits.cutOff();
    }
    long channels = (long) number("channels", 1);
    long frames = (long) number("frames", 1);
    Hyperstack stack =
        new Hyperstack(
            channels, (long) number("slices", (double) pages / channels / frames), frames, "CZT");
    return stack.accountsFor(pages) ? stack : Hyperstack.plain(pages);
  }

  @Override
  public Grid place(Grid size, Directory first) {
    OptionalDouble unit = unit("unit");
    if (unit.isEmpty()) {
      return size;
    }
    Vec3 spacing =
        new Vec3(
            first.pixelLength(Tag.X_RESOLUTION) * unit.getAsDouble(),
            first.pixelLength(Tag.Y_RESOLUTION) * unit("yunit").orElse(unit.getAsDouble()),
            (number("spacing", 0) == 0 ? 1 : Math.abs(number("spacing", 0)))
                * unit("zunit").orElse(unit.getAsDouble()));
    double[] origin = Words.numbers(ORIGIN, keys.getOrDefault(ORIGIN, "0 0 0"), 3);
    double[] axes = Words.numbers(AXES, keys.getOrDefault(AXES, "1 0 0 0 1 0 0 0 1"), 9);
    return Geometry.place(
        size,
        spacing,
        Mat3.ofColumns(column -> Vec3.of(row -> axes[3 * row + column])),
        Vec3.of(axis -> origin[axis]));
  }

  /** Applies a straight calibration line, by which ImageJ also keeps signed 16-bit values. */
  Image calibrated(Image image) {
    double offset = number("c0", 0);
    double slope = number("c1", 1);
    return number("cf", -1) == 0
        ? image.map(channel -> channel.map(value -> offset + slope * value))
        : image;
  }

  /** The micro sign comes as a Java escape, or as one byte that is not UTF-8. */
  private OptionalDouble unit(String key) {
    return Geometry.millimetres(
        keys.getOrDefault(key, "").replaceFirst("(?i)^(\\\\u00b5|\\\\u03bc|\uFFFD)", "u"));
  }

  private double number(String key, double otherwise) {
    return Optional.ofNullable(keys.get(key)).map(Words::number).orElse(otherwise);
  }
}
