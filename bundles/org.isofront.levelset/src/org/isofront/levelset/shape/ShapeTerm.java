package org.isofront.levelset.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.isofront.api.Progress;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.levelset.Band;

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

  private final Silhouette silhouette;
  private final double strength;
  private final double scatter;
  private Optional<Fit> fit;
  private double soughtRadius;

  /**
   * Makes the term, for true outlines that lie a misfit from the silhouette, in units of its size,
   * if that is known.
   */
  public ShapeTerm(Silhouette silhouette, Mask start, double weight, OptionalDouble misfit) {
    this.silhouette = silhouette;
    strength =
        weight * USUAL_MISFIT / Math.pow(Math.max(LEAST_MISFIT, misfit.orElse(USUAL_MISFIT)), 2);
    scatter = Math.max(LEAST_SCATTER, 3 * misfit.orElse(0));
    fit = PoseSearch.of(silhouette, new Band(start, new Marks(start.grid())).front(), scatter);
    soughtRadius = radius(start);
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

  @Override
  public void update(Front front) {
    double radius = radius(front.mask());
    if (radius == 0 || front.points().count() == 0) {
      return;
    }
    if (fit.isEmpty() || Math.max(radius / soughtRadius, soughtRadius / radius) > REGROWTH) {
      fit = PoseSearch.of(silhouette, front, scatter);
      soughtRadius = radius;
    } else {
      fit = Optional.of(fit.get().following(front.points(), radius));
    }
  }

  @Override
  public double energy(Front front) {
    Mask mask = front.mask();
    Grid grid = mask.grid();
    if (fit.isEmpty() || mask.isEmpty()) {
      return 0;
    }
    Box box = grid.around(mask.bounds(), fit.get().pose().size());
    double[] point = new double[grid.dimensions()];
    double[] scratch = new double[point.length];
    double sum = 0;
    for (int i = 0; i < box.voxelCount(); i++) {
      int[] place = {
        box.x0() + i % box.size(0),
        box.y0() + i / box.size(0) % box.size(1),
        box.z0() + i / box.size(0) / box.size(1)
      };
      Arrays.setAll(point, axis -> place[axis] * grid.spacing().get(axis));
      double depth = fit.get().depth(point, scratch);
      sum += depth > 0 == mask.get(place[0], place[1], place[2]) ? 0 : Math.abs(depth);
    }
    return strength * sum * grid.voxelVolume();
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
