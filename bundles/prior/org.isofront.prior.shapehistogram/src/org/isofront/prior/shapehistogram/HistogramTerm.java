package org.isofront.prior.shapehistogram;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Mask;
import org.isofront.levelset.shape.Spread;

/**
 * The histogram distance times the inside's volume at the last update, which puts the speed on one
 * scale for any size.
 *
 * <p>A little volume dV at a point u adds to the bins there, with the gain P(u) = −∂E/∂h. It also
 * dilutes all bins, and shifts and shrinks the frame. That takes a linear function a·u + b from the
 * speed, which follows from the invariance: a translation or dilation must do no work. The turning
 * of the principal axes in 3D is left out.
 */
final class HistogramTerm implements Term {
  /**
   * At a weight of one, the front retreats at a speed of about two from where the prototype has
   * nothing.
   */
  private static final double SCALE = 4;

  /** Bounds the gain of a bin that is nearly empty. */
  private static final double MOST_GAIN = 4;

  private final Histogram prototype;
  private final double strength;
  private double volume;
  private Optional<Descent> descent = Optional.empty();

  private record Descent(Inside inside, ToDoubleFunction<double[]> speed) {}

  HistogramTerm(Histogram prototype, double weight, Mask start) {
    this.prototype = prototype;
    strength = SCALE * weight;
    volume = start.volume();
  }

  @Override
  public void update(Front front) {
    if (front.mask().isEmpty()) {
      return;
    }
    Inside inside = Inside.of(front.mask());
    volume = inside.volume();
    double[] gains = gains(inside.histogram());
    double[] plane = neutralising(front.points(), inside, gains);
    descent =
        Optional.of(
            new Descent(
                inside,
                u ->
                    gain(gains, u)
                        - plane[0] * u[0]
                        - plane[1] * u[1]
                        - plane[2] * u[2]
                        - plane[3]));
  }

  /**
   * Returns the (a, b) for which the speed P − a·u − b does no work on a translation or a dilation
   * of the front.
   */
  private double[] neutralising(FrontPoints points, Inside inside, double[] gains) {
    double[][] work = new double[4][5];
    for (int i = 0; i < points.count(); i++) {
      double[] u = inside.position(points, i);
      double[] n = inside.normal(points, i);
      double[] moves = {n[0], n[1], n[2], u[0] * n[0] + u[1] * n[1] + u[2] * n[2]};
      double[] speeds = {u[0], u[1], u[2], 1, gain(gains, u)};
      for (int k = 0; k < 4 * 5; k++) {
        work[k / 5][k % 5] += points.measures()[i] * moves[k / 5] * speeds[k % 5];
      }
    }
    RealMatrix system = MatrixUtils.createRealMatrix(work);
    return new SingularValueDecomposition(system.getSubMatrix(0, 3, 0, 3))
        .getSolver()
        .solve(system.getColumnVector(4))
        .toArray();
  }

  private double[] gains(Histogram histogram) {
    Histogram target = prototype.turnedToward(histogram);
    double overlap = histogram.overlap(target);
    double[] gains = new double[histogram.shares().length];
    Arrays.setAll(
        gains,
        bin ->
            Math.min(
                MOST_GAIN,
                Math.sqrt(target.shares()[bin] / (histogram.shares()[bin] + Double.MIN_NORMAL))
                    / (2 * overlap)));
    return gains;
  }

  private double gain(double[] gains, double[] own) {
    double[] sum = {0};
    prototype.bins().share(own[0], own[1], own[2], (bin, share) -> sum[0] += share * gains[bin]);
    return sum[0];
  }

  @Override
  public double energy(Front front) {
    return front.mask().isEmpty()
        ? 0
        : strength * volume * Inside.of(front.mask()).histogram().distanceTo(prototype);
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    descent.ifPresent(known ->
        points.add(
            speeds,
            i -> strength * known.speed().applyAsDouble(known.inside().position(points, i))));
  }

  /** The gain falls by about a half across one ring. */
  @Override
  public double stiffness() {
    Bins bins = prototype.bins();
    return volume == 0
        ? 0
        : strength * (bins.rings() - 1) / (Bins.REACH * Spread.radius(volume, bins.dimensions()));
  }
}
