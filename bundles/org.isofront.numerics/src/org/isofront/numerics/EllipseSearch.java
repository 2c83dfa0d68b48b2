package org.isofront.numerics;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/**
 * Finds the ellipse along which a 2D image changes most consistently, from dark to bright or the
 * reverse. It bridges gaps that stop any local method. Random candidates are scored, and the best
 * of them climb by ever smaller random steps.
 */
public final class EllipseSearch {
  private static final int POINTS = 64;
  private static final int CANDIDATES = 2000;
  private static final int CLIMBERS = 24;
  private static final int STEPS = 150;
  private static final double SIGMA_PER_SIDE = 0.01;
  private static final double WALL_PER_SIDE = 0.033;
  private static final double[] COSINES =
      IntStream.range(0, POINTS).mapToDouble(k -> Math.cos(2 * Math.PI * k / POINTS)).toArray();

  private final Grid grid;
  private final Mask allowed;
  private final Box range;
  private final double side;
  private final double sizeWeight;
  private final float[] slopeX;
  private final float[] slopeY;

  /** An ellipse and its score. */
  public record Found(Ellipse ellipse, double score) {}

  /**
   * Prepares a search for ellipses that span at least half of a box.
   *
   * @param allowed where the outline may run
   * @param sizeWeight from 0 to 1: how far the edge strength is scaled by the share of the side of
   *     the box that an ellipse spans
   */
  public EllipseSearch(ScalarMap image, Mask allowed, Box range, double sizeWeight) {
    this.sizeWeight = sizeWeight;
    this.allowed = allowed;
    this.range = range;
    grid = image.grid();
    side = Math.sqrt(range.voxelCount());
    ScalarMap smooth =
        Gaussian.smooth(image, Math.max(1, SIGMA_PER_SIDE * side) * grid.finestSpacing());
    slopeX = Convolution.derivative(smooth, 0).values();
    slopeY = Convolution.derivative(smooth, 1).values();
    float[] sizes = Convolution.gradientMagnitude(smooth).values();
    float typical = 2 * Quantiles.of(sizes).median() + Float.MIN_NORMAL;
    for (int i = 0; i < sizes.length; i++) {
      slopeX[i] /= sizes[i] + typical;
      slopeY[i] /= sizes[i] + typical;
    }
  }

  /** Returns the best ellipse. Its score is its edge strength, from 0 to 1, plus a preference. */
  public Found best(ToDoubleFunction<Ellipse> preference) {
    return search(ellipse ->
        new Found(ellipse, strength(ellipse, false) + preference.applyAsDouble(ellipse)));
  }

  /**
   * Returns the best outside of a thin wall, bright or dark. Its strength is the mean of that of
   * the wall's two edges, so a plain step has half of its own.
   */
  public Found bestWall(ToDoubleFunction<Ellipse> preference) {
    return search(
        ellipse -> new Found(ellipse, strength(ellipse, true) + preference.applyAsDouble(ellipse)));
  }

  private Found search(Function<Ellipse, Found> scored) {
    RandomGenerator random = new SplittableRandom(0);
    Comparator<Found> byScore = Comparator.comparingDouble(Found::score);
    List<Found> climbers =
        Stream.generate(() -> scored.apply(candidate(random)))
            .limit(CANDIDATES)
            .sorted(byScore.reversed())
            .limit(CLIMBERS)
            .toList();
    return Collections.max(
        climbers.stream().map(start -> climb(start, scored, random)).toList(), byScore);
  }

  private Ellipse candidate(RandomGenerator random) {
    double halfX = range.size(0) / 2.0;
    double halfY = range.size(1) / 2.0;
    return new Ellipse(
        range.x0() + halfX * random.nextDouble(0.75, 1.25),
        range.y0() + halfY * random.nextDouble(0.75, 1.25),
        halfX * random.nextDouble(0.5, 1),
        halfY * random.nextDouble(0.5, 1),
        Math.min(halfX, halfY) * random.nextDouble(-0.15, 0.15));
  }

  private Found climb(Found start, Function<Ellipse, Found> scored, RandomGenerator random) {
    Found best = start;
    for (int step = 0; step < STEPS; step++) {
      double reach = 0.018 * side * Math.pow(0.1, step / (double) STEPS);
      Ellipse at = best.ellipse();
      Found tried =
          scored.apply(
              new Ellipse(
                  random.nextGaussian(at.x(), reach),
                  random.nextGaussian(at.y(), reach),
                  random.nextGaussian(at.a(), reach),
                  random.nextGaussian(at.b(), reach),
                  random.nextGaussian(at.s(), reach)));
      best = tried.score() > best.score() && tried.ellipse().determinant() > 1 ? tried : best;
    }
    return best;
  }

  private double strength(Ellipse ellipse, boolean wall) {
    Flux outer = flux(ellipse);
    double inset = WALL_PER_SIDE * side;
    double sum =
        wall
            ? (outer.sum()
                    - flux(new Ellipse(
                            ellipse.x(),
                            ellipse.y(),
                            ellipse.a() - inset,
                            ellipse.b() - inset,
                            ellipse.s()))
                        .sum())
                / 2
            : outer.sum();
    return (Math.abs(sum)
                * (1 + sizeWeight * (2 * Math.sqrt(Math.abs(ellipse.determinant())) / side - 1))
            - 0.3 * outer.barred())
        / POINTS;
  }

  /** The outward slope, summed over an outline's allowed points, and the number of the others. */
  private record Flux(double sum, int barred) {}

  private Flux flux(Ellipse ellipse) {
    double sum = 0;
    int barred = 0;
    for (int k = 0; k < POINTS; k++) {
      double cosine = COSINES[k];
      double sine = COSINES[(k + 3 * POINTS / 4) % POINTS];
      int i =
          grid.index(
              Math.clamp(
                  Math.round(ellipse.x() + ellipse.a() * cosine + ellipse.s() * sine),
                  0,
                  grid.nx() - 1),
              Math.clamp(
                  Math.round(ellipse.y() + ellipse.s() * cosine + ellipse.b() * sine),
                  0,
                  grid.ny() - 1),
              0);
      double normalX = ellipse.b() * cosine - ellipse.s() * sine;
      double normalY = ellipse.a() * sine - ellipse.s() * cosine;
      if (allowed.inside()[i]) {
        sum +=
            (slopeX[i] * normalX + slopeY[i] * normalY)
                / Math.sqrt(normalX * normalX + normalY * normalY + Double.MIN_NORMAL);
      } else {
        barred++;
      }
    }
    return new Flux(sum, barred);
  }
}
