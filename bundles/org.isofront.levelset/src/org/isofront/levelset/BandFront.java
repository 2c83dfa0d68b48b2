package org.isofront.levelset;

import java.util.Arrays;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;
import org.jspecify.annotations.Nullable;

/** A band as priors and the runner see it. */
final class BandFront implements Front {
  private static final int SITES_PER_TASK = 2048;

  private final Band band;
  private @Nullable Mask mask;
  private @Nullable ScalarMap distance;
  private @Nullable FrontPoints points;

  BandFront(Band band) {
    this.band = band;
  }

  /** Returns the point of the front that belongs to each of some sites. */
  static FrontPoints points(Band band, int[] sites) {
    Grid grid = band.grid();
    FrontPoints points =
        new FrontPoints(
            grid, new float[3][sites.length], new float[3][sites.length], new float[sites.length]);
    Parallel.ranges(
        sites.length,
        SITES_PER_TASK,
        (from, to) -> {
          Stencil stencil = new Stencil(band);
          for (int i = from; i < to; i++) {
            stencil.moveTo(sites[i]);
            describe(stencil, points, i);
          }
        });
    return points;
  }

  private static void describe(Stencil stencil, FrontPoints points, int point) {
    for (int axis = 0; axis < stencil.dimensions; axis++) {
      points.positions()[axis][point] =
          points.grid().coordinate(stencil.voxel, axis) + stencil.offset(axis);
      points.normals()[axis][point] = stencil.normal[axis];
    }
    points.measures()[point] = stencil.density() * (float) points.grid().voxelVolume();
  }

  @Override
  public Mask mask() {
    if (mask == null) {
      mask = band.mask();
    }
    return mask;
  }

  @Override
  public FrontPoints points() {
    if (points == null) {
      points = points(band, band.sites());
    }
    return points;
  }

  @Override
  public ScalarMap distance() {
    if (distance == null) {
      distance = measureDistance();
    }
    return distance;
  }

  private ScalarMap measureDistance() {
    Grid grid = band.grid();
    Vec3 spacing = grid.spacing();
    float far =
        2 * (float) Math.max(Math.max(spacing.x(), spacing.y()), grid.nz() == 1 ? 0 : spacing.z());
    ScalarMap map = ScalarMap.filled(grid, -far);
    band.forEachRun((from, to) -> Arrays.fill(map.values(), from, to, far));
    Stencil stencil = new Stencil(band);
    for (int site : band.sites()) {
      stencil.moveTo(site);
      measureAround(stencil, map.values());
    }
    return map;
  }

  /**
   * Takes the distances of a site, and of its neighbours away from the front, to its tangent plane.
   */
  private void measureAround(Stencil stencil, float[] distances) {
    float here = stencil.level / stencil.gradient;
    distances[stencil.voxel] = here;
    for (int direction = 0; direction < stencil.steps.length; direction++) {
      int next = stencil.voxel + stencil.steps[direction];
      if (!band.isSite(next)) {
        float there =
            Math.abs(here)
                + Math.abs(stencil.normal[direction / 2]) / stencil.perLength[direction / 2];
        boolean behind = (stencil.crossed >> (direction ^ 1) & 1) != 0;
        float bound = behind ? there : Math.abs(here) + 1 / stencil.perLength[direction / 2];
        distances[next] = Math.copySign(Math.min(Math.abs(distances[next]), bound), here);
      }
    }
  }
}
