package org.isofront.contract;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.model.Evidence;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Logistic;

/**
 * Evidence without a pipeline: two Gaussian classes of equal variance on one channel, a boundary
 * cost of one voxel's side, and for inference a slight smoothing of the log-odds.
 */
public record PhantomEvidence(ScalarMap channel, ScalarMap nodes, Marks clamps)
    implements Evidence {
  /** A class's mean has at most these log-odds, as with a calibrated classifier. */
  private static final double SUREST = 4;

  /** Returns the evidence of a classifier that has learned from some labels. */
  public static PhantomEvidence learn(ScalarMap channel, Marks labels) {
    double object = mean(channel, labels, Marks.OBJECT, value -> value);
    double background = mean(channel, labels, Marks.BACKGROUND, value -> value);
    double variance =
        (mean(channel, labels, Marks.OBJECT, value -> Math.pow(value - object, 2))
                + mean(channel, labels, Marks.BACKGROUND, value -> Math.pow(value - background, 2)))
            / 2;
    double contrast = object - background;
    double slope =
        contrast == 0 ? 0 : contrast / Math.max(variance, contrast * contrast / (2 * SUREST));
    return of(channel, channel.map(value -> slope * (value - (object + background) / 2)));
  }

  /** Returns evidence with the given log-odds. */
  public static PhantomEvidence of(ScalarMap channel, ScalarMap logOdds) {
    return new PhantomEvidence(channel, logOdds, new Marks(channel.grid()));
  }

  private static double mean(
      ScalarMap channel, Marks labels, byte sign, DoubleUnaryOperator function) {
    return IntStream.range(0, channel.values().length)
        .filter(i -> labels.signs()[i] == sign)
        .mapToDouble(i -> function.applyAsDouble(channel.values()[i]))
        .average()
        .orElse(0);
  }

  @Override
  public ScalarMap logOdds(Box box) {
    return nodes.crop(box);
  }

  @Override
  public ScalarMap boundaryCost(Box box) {
    return ScalarMap.filled(nodes.grid().crop(box), (float) nodes.grid().finestSpacing());
  }

  @Override
  public ScalarMap probability(Box box) {
    Grid grid = nodes.grid();
    double sigma = 0.7 * grid.finestSpacing();
    Box wider = grid.around(box, Gaussian.REACH * sigma);
    ScalarMap smooth = Gaussian.smooth(nodes.crop(wider), sigma).crop(box.relativeTo(wider));
    byte[] signs = clamps.crop(box).signs();
    return ScalarMap.of(
        grid.crop(box),
        i ->
            signs[i] == Marks.UNMARKED
                ? Logistic.sigmoid(smooth.values()[i])
                : Math.max(0, signs[i]));
  }

  @Override
  public Evidence refit(Marks labels) {
    return learn(channel, labels);
  }

  @Override
  public Evidence plus(ScalarMap logOdds) {
    return new PhantomEvidence(
        channel, ScalarMap.of(nodes.grid(), i -> nodes.values()[i] + logOdds.values()[i]), clamps);
  }

  @Override
  public Evidence clampedTo(Marks marks) {
    return new PhantomEvidence(channel, nodes, marks);
  }
}
