package org.isofront.feature.previous;

import java.util.Arrays;
import java.util.List;
import org.isofront.api.Scan;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Ellipse;
import org.isofront.numerics.EllipseSearch;

/**
 * The depth in the ellipse that best follows both the edges of a 2D image and the previous result,
 * and how well it does.
 */
final class NearbyEllipse implements FeatureSource {
  private static final int ROWS = 32;
  private static final double OVERLAP_WEIGHT = 0.5;

  private final Grid grid;
  private final float[][] rowSums = new float[ROWS][];
  private final ScalarMap depth;

  NearbyEllipse(Scan scan, Mask previous) {
    grid = scan.grid();
    Arrays.setAll(rowSums, row -> runningSums(previous, (int) y(row)));
    Box range =
        previous.isEmpty()
            ? grid.bounds()
            : grid.around(previous.bounds(), 0.2 * Math.sqrt(previous.volume()));

    depth =
        new EllipseSearch(scan.channel(0), Mask.of(grid, _ -> true), range, 0)
            .best(ellipse -> OVERLAP_WEIGHT * overlap(ellipse))
            .ellipse()
            .depth(grid);
  }

  private double y(int row) {
    return (row + 0.5) * grid.ny() / ROWS;
  }

  private static float[] runningSums(Mask mask, int y) {
    float[] sums = new float[mask.grid().nx() + 1];
    for (int x = 0; x < mask.grid().nx(); x++) {
      sums[x + 1] = sums[x] + (mask.get(x, y, 0) ? 1 : 0);
    }
    return sums;
  }

  /** Returns Dice's overlap with the previous result, on some rows. */
  private double overlap(Ellipse ellipse) {
    double height = ellipse.b() * ellipse.b() + ellipse.s() * ellipse.s();
    double shear = ellipse.s() * (ellipse.a() + ellipse.b()) / height;
    double both = 0;
    double total = 1;
    for (int row = 0; row < ROWS; row++) {
      double dy = y(row) - ellipse.y();
      double half =
          Math.abs(ellipse.determinant()) * Math.sqrt(Math.max(0, height - dy * dy)) / height;
      double middle = ellipse.x() + shear * dy;
      both +=
          rowSums[row][Math.clamp((int) (middle + half), 0, grid.nx())]
              - rowSums[row][Math.clamp((int) (middle - half), 0, grid.nx())];
      total += 2 * half + rowSums[row][grid.nx()];
    }
    return 2 * both / total;
  }

  @Override
  public List<FeatureGroup> groups() {
    return List.of(new FeatureGroup("ellipse", List.of("depth in the nearby ellipse")));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    voxels.sample(depth, columns[0]);
  }
}
