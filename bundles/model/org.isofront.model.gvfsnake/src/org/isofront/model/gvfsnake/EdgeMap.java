package org.isofront.model.gvfsnake;

import java.util.List;
import org.isofront.contour.Layout;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Resampling;

/**
 * The edge map f = |∇(G ∗ I)|, less what noise gives, and scaled so that the strongest edges are
 * one. It lies on a grid as coarse as the blur allows.
 */
final class EdgeMap {
  private static final double STRONGEST = 0.995;
  private static final double ABOVE_NOISE = 2;
  private static final double LEAST_SHARE = 0.1;
  private static final double FLAT = 1e-4;

  private EdgeMap() {}

  static ScalarMap of(List<ScalarMap> channels, Layout layout, double blur) {
    Grid fine = channels.getFirst().grid();
    Grid grid =
        Resampling.withSpacing(
            fine,
            Vec3.of(a -> Math.max(fine.spacing().get(a), a < layout.axes() ? blur / 1.5 : 0)));
    float[] squares = new float[grid.voxelCount()];
    for (ScalarMap channel : channels) {
      ScalarMap smooth = layout.smooth(Resampling.linear(channel, grid), blur);
      for (int axis = 0; axis < layout.axes(); axis++) {
        float[] slopes = Convolution.along(smooth, axis, -0.5f, 0, 0.5f).values();
        for (int i = 0; i < squares.length; i++) {
          squares[i] += slopes[i] * slopes[i];
        }
      }
    }
    ScalarMap lengths = new ScalarMap(grid, squares).map(Math::sqrt);
    Quantiles quantiles = Quantiles.of(lengths.values());
    double strongest = Math.max(FLAT, quantiles.at(STRONGEST));
    double noise = Math.max(LEAST_SHARE * strongest, ABOVE_NOISE * quantiles.median());
    return lengths.map(length -> Math.max(0, length - noise) / strongest);
  }
}
