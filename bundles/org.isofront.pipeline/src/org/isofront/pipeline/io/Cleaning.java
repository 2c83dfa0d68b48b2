package org.isofront.pipeline.io;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;

/** Removes from a stored image what is an accident of its saving. */
final class Cleaning {
  private static final int BLOCK = 1 << 14;

  private Cleaning() {}

  /**
   * Drops alpha, makes one channel of three equal colours, and replaces values that are not finite.
   */
  static Image clean(Image stored) {
    Image image = withoutAlphaOrEqualColours(stored);
    for (int c = 0; c < image.channelCount(); c++) {
      if (!isFinite(image.channel(c).values())) {
        fill(image.channel(c));
      }
    }
    return image;
  }

  static Image withoutAlphaOrEqualColours(Image image) {
    if (!Colours.isPicture(image)) {
      return image;
    }
    float[] first = image.channel(0).values();
    boolean grey =
        !Colours.isColour(image)
            || (Arrays.equals(first, image.channel(1).values())
                && Arrays.equals(first, image.channel(2).values()));
    return grey
        ? Colours.picture(image.grid(), new float[][] {first})
        : new Image(image.grid(), image.channels().subList(0, 3));
  }

  private static boolean isFinite(float[] values) {
    for (int from = 0; from < values.length; from += BLOCK) {
      if (!isFinite(values, from, Math.min(values.length, from + BLOCK))) {
        return false;
      }
    }
    return true;
  }

  /** Adding one to an exponent of all ones carries into the sign. */
  private static boolean isFinite(float[] values, int from, int to) {
    int carries = 0;
    for (int i = from; i < to; i++) {
      carries |= (Float.floatToRawIntBits(values[i]) & 0x7F800000) + 0x00800000;
    }
    return carries >= 0;
  }

  /**
   * A hole among known neighbours takes their mean; a masked region takes the lowest value, as
   * background has.
   */
  private static void fill(ScalarMap map) {
    float[] values = map.values();
    DoubleSummaryStatistics known =
        IntStream.range(0, values.length)
            .mapToDouble(i -> values[i])
            .filter(Double::isFinite)
            .summaryStatistics();
    if (known.getCount() == 0) {
      throw new InputException("a channel holds nothing but NaN; check how the image was made");
    }
    float[] stored = values.clone();
    for (int i = 0; i < values.length; i++) {
      if (!Float.isFinite(stored[i])) {
        values[i] =
            (float)
                meanAround(map.grid(), stored, i)
                    .orElse(stored[i] > 0 ? known.getMax() : known.getMin());
      }
    }
  }

  private static OptionalDouble meanAround(Grid grid, float[] values, int index) {
    double sum = 0;
    int known = 0;
    int neighbours = 0;
    for (int side = 0; side < 6; side++) {
      int axis = side / 2;
      int step = side % 2 * 2 - 1;
      int at = grid.coordinate(index, axis) + step;
      if (at >= 0 && at < grid.size(axis)) {
        float value = values[index + step * grid.stride(axis)];
        neighbours++;
        if (Float.isFinite(value)) {
          sum += value;
          known++;
        }
      }
    }
    return 2 * known > neighbours ? OptionalDouble.of(sum / known) : OptionalDouble.empty();
  }
}
