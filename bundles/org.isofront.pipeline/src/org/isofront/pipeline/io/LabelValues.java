package org.isofront.pipeline.io;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.api.format.WholeLabels;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/** The labels that an image's values stand for. */
final class LabelValues {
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
    LabelMap labels = WholeLabels.of(image.channel(0));
    return Plateaus.isBlurredWhiteOnBlack(labels)
        ? LabelMap.of(labels.mask(level -> level > 127), 255)
        : labels;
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
            .map(colour ->
                ScalarMap.of(image.grid(), i -> painted.test(i) ? (black ? 255 : colour[i]) : 0)
                    .values())
            .toArray(float[][]::new));
  }
}
