package org.isofront.pipeline.io;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;

/** The labels that an image's values stand for. */
final class LabelValues {
  /** A scale factor in a header leaves whole numbers this far off. */
  private static final float ROUNDING = 0.02f;

  private LabelValues() {}

  static LabelMap of(Image stored, boolean lossy) {
    Image image = Cleaning.withoutAlphaOrEqualColours(opaque(stored));
    if (lossy) {
      image = Cleaning.withoutAlphaOrEqualColours(Plateaus.restore(image));
    }
    if (Colours.isColour(image)) {
      return ColourLabels.of(image);
    }
    if (image.channelCount() > 1) {
      throw new InputException(
          "it has "
              + image.channelCount()
              + " channels, but labels have one; check that it is the mask, and save one value per voxel");
    }
    return whole(image.channel(0));
  }

  /**
   * Makes what is mostly transparent background. Black paint on a transparent layer turns white, to
   * stay an object.
   */
  private static Image opaque(Image image) {
    if (!Colours.isPicture(image) || image.channelCount() % 2 == 1) {
      return image;
    }
    float[] alpha = image.channels().getLast().values();
    float[][] colours =
        image.channels().stream()
            .limit(image.channelCount() - 1)
            .map(Image.Channel::values)
            .toArray(float[][]::new);
    IntPredicate coloured = i -> Arrays.stream(colours).anyMatch(colour -> colour[i] != 0);
    DoubleSummaryStatistics opacity =
        IntStream.range(0, alpha.length).mapToDouble(i -> alpha[i]).summaryStatistics();
    if (opacity.getMin() > 0 || opacity.getMax() == 0) {
      return image;
    }
    IntPredicate painted = i -> alpha[i] >= opacity.getMax() / 2;
    boolean black = IntStream.range(0, alpha.length).filter(painted).noneMatch(coloured);
    return Colours.picture(
        image.grid(),
        Arrays.stream(colours)
            .map(
                colour ->
                    ScalarMap.of(image.grid(), i -> painted.test(i) ? (black ? 255 : colour[i]) : 0)
                        .values())
            .toArray(float[][]::new));
  }

  /** Takes whole numbers as they are, and NaN as background. */
  static LabelMap whole(ScalarMap map) {
    float[] values = map.values();
    short[] labels = new short[values.length];
    for (int i = 0; i < values.length; i++) {
      if (values[i] != 0) {
        labels[i] = label(values[i]);
      }
    }
    return new LabelMap(map.grid(), labels);
  }

  private static short label(float value) {
    int label = Math.round(value);
    if (Math.abs(value - label) > ROUNDING || label < 0 || label > LabelMap.MAX_LABEL) {
      throw new InputException(
          "it holds the value "
              + Numbers.brief(value)
              + ", but labels are whole numbers from 0 to 65,535; check that it is the mask, and threshold a probability map first");
    }
    return (short) label;
  }
}
