package org.isofront.levelset.shape;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.isofront.api.Progress;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Mask;
import org.isofront.numerics.Regions;

/**
 * Draws a front toward a silhouette whose pose follows the front.
 *
 * <p>E = β ∫ |H(φ) − H(φₛ)| |φₛ|, whose speed is β φₛ, for the silhouette's depth φₛ in units of
 * its size. β = weight · 0.05 / misfit², as for Gaussian deviations: the more closely true shapes
 * follow the silhouette, the harder it pulls.
 */
public final class ShapeTerm implements Term {
  /**
   * The misfit assumed without training, at which a weight of one pulls with a speed of one at that
   * distance.
   */
  private static final double USUAL_MISFIT = 0.05;

  private static final double LEAST_MISFIT = 0.015;
  private static final double LEAST_SCATTER = 0.022;

  /** The pose is sought afresh when the inside's radius has changed by this factor. */
  private static final double REGROWTH = 1.3;

  /** Parts beside the largest that hold less than this share of the inside cannot mislead a fit. */
  private static final double NEGLIGIBLE_SHARE = 0.05;

  private final Silhouette silhouette;
  private final double strength;
  private final double scatter;
  private Optional<Fit> fit = Optional.empty();
  private double soughtRadius;
  private boolean followsLargestPart;

  /**
   * Makes the term, for true outlines that lie a misfit from the silhouette, in units of its size,
   * if that is known.
   */
  public ShapeTerm(Silhouette silhouette, Mask start, double weight, OptionalDouble misfit) {
    this.silhouette = silhouette;
    strength =
        weight * USUAL_MISFIT / Math.pow(Math.max(LEAST_MISFIT, misfit.orElse(USUAL_MISFIT)), 2);
    scatter = Math.max(LEAST_SCATTER, 3 * misfit.orElse(0));
    seek(Fit.frontOf(start));
  }

  /**
   * Returns the root mean square misfit of a silhouette to some true masks, which all have
   * outlines.
   */
  public static double misfit(Silhouette silhouette, List<Mask> masks, Progress progress) {
    double sum = 0;
    for (Mask mask : masks) {
      progress.checkCancelled();
      sum += Math.pow(Fit.seek(silhouette, mask).orElseThrow().misfit(mask), 2);
    }
    return Math.sqrt(sum / masks.size());
  }

  private static double radius(Mask mask) {
    return Spread.radius(mask.volume(), mask.grid().dimensions());
  }

  /** Returns the front of the largest part alone, if the others are not negligible. */
  private static Optional<Front> largestPart(Front front) {
    Mask largest = Regions.of(front.mask(), Regions.Connectivity.FACES).largest();
    return largest.count() < (1 - NEGLIGIBLE_SHARE) * front.mask().count()
        ? Optional.of(Fit.frontOf(largest))
        : Optional.empty();
  }

  /**
   * Distances from the outline do not tell a pose that spans an object and its look-alike from one
   * that joins the pieces of one object. The volume on which each differs from the inside does.
   */
  private void seek(Front front) {
    Mask mask = front.mask();
    soughtRadius = radius(mask);
    fit = PoseSearch.of(silhouette, front, scatter);
    followsLargestPart = false;
    if (fit.isPresent()) {
      Fit whole = fit.get();
      Optional<Fit> alone =
          largestPart(front)
              .flatMap(part -> PoseSearch.of(silhouette, part, scatter))
              .filter(found -> found.mismatch(mask, _ -> 1) < whole.mismatch(mask, _ -> 1));
      followsLargestPart = alone.isPresent();
      fit = followsLargestPart ? alone : fit;
    }
  }

  @Override
  public void update(Front front) {
    double radius = radius(front.mask());
    if (radius == 0 || front.points().count() == 0) {
      return;
    }
    if (fit.isEmpty() || Math.max(radius / soughtRadius, soughtRadius / radius) > REGROWTH) {
      seek(front);
    } else {
      Front followed = followsLargestPart ? largestPart(front).orElse(front) : front;
      fit = Optional.of(fit.get().following(followed.points(), radius(followed.mask())));
    }
  }

  @Override
  public double energy(Front front) {
    Mask mask = front.mask();
    return fit.isEmpty() || mask.isEmpty() ? 0 : strength * fit.get().mismatch(mask, Math::abs);
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    double[] point = new double[points.grid().dimensions()];
    double[] scratch = new double[point.length];
    for (int i = 0; fit.isPresent() && i < points.count(); i++) {
      Outline.locate(points, i, point);
      speeds[i] += (float) (strength * fit.get().depth(point, scratch));
    }
  }

  @Override
  public double stiffness() {
    return fit.map(found -> strength / found.pose().size()).orElse(0.0);
  }
}
