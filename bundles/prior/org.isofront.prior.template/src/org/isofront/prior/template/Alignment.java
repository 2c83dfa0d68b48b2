package org.isofront.prior.template;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.shape.Fit;
import org.isofront.levelset.shape.Pose;
import org.isofront.levelset.shape.Spread;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Parallel;

/**
 * The depth maps of some masks in one frame, found by fitting each to their mean in turn
 * (generalised Procrustes analysis).
 */
record Alignment(List<ScalarMap> depths) {
  private static final int ROUNDS = 2;

  /** The grid reaches this far beyond the first shape, in units of its radius. */
  private static final double MARGIN = 0.6;

  /** Depths count for the modes within about this distance of the mean outline. */
  private static final double NEAR = 0.15;

  /** Aligns masks that have outlines, starting from the one of median volume. */
  static Alignment of(List<Mask> masks, Progress progress) {
    Mask first =
        masks.stream()
            .sorted(Comparator.comparingDouble(Mask::volume))
            .toList()
            .get(masks.size() / 2);
    Spread spread = Spread.of(first);
    Grid grid = gridAround(first, spread);
    Pose pose =
        new Pose(
            spread.centre(),
            MatrixUtils.createRealIdentityMatrix(grid.dimensions())
                .scalarMultiply(spread.radius()));
    Alignment alignment = new Alignment(List.of(seenFrom(pose, first, grid)));
    for (int round = 0; round < ROUNDS && masks.size() > 1; round++) {
      Template mean = alignment.template(0);
      alignment =
          new Alignment(
              Parallel.map(
                  masks.size(),
                  i -> {
                    progress.checkCancelled();
                    return seenFrom(
                        Fit.seek(mean, masks.get(i)).orElseThrow().pose(), masks.get(i), grid);
                  }));
    }
    return alignment;
  }

  private static Grid gridAround(Mask mask, Spread spread) {
    int dimensions = mask.grid().dimensions();
    Box bounds = mask.bounds();
    double[] sides = new double[dimensions];
    Arrays.setAll(
        sides,
        axis -> {
          double spacing = mask.grid().spacing().get(axis);
          double reach =
              Math.max(
                  spread.centre()[axis] - (bounds.start(axis) - 1) * spacing,
                  bounds.end(axis) * spacing - spread.centre()[axis]);
          return 2 * (reach / spread.radius() + MARGIN);
        });
    double spacing =
        Math.pow(
            Arrays.stream(sides).reduce(1, (a, b) -> a * b) / (dimensions == 2 ? 20_000 : 80_000),
            1.0 / dimensions);
    return Template.grid(
        IntStream.range(0, 3)
            .map(axis -> axis < dimensions ? 1 + (int) Math.ceil(sides[axis] / spacing) : 1)
            .toArray(),
        spacing);
  }

  /**
   * Returns a mask's depth in a template's coordinates and unit. A slight blur takes out the
   * voxels' stairs.
   */
  private static ScalarMap seenFrom(Pose pose, Mask mask, Grid grid) {
    ScalarMap depth =
        Gaussian.smooth(DistanceTransform.signed(mask), 0.7 * mask.grid().finestSpacing());
    Vec3 spacing = mask.grid().spacing();
    double[] own = new double[grid.dimensions()];
    return ScalarMap.of(
        grid,
        i -> {
          Arrays.setAll(
              own, axis -> grid.origin().get(axis) + grid.coordinate(i, axis) * grid.spacing().x());
          double[] point = pose.toImage(own);
          return Template.depthAt(
                  depth,
                  point[0] / spacing.x(),
                  point[1] / spacing.y(),
                  point.length == 2 ? 0 : point[2] / spacing.z())
              / pose.size();
        });
  }

  /** Returns the mean, with at most so many principal components of the depths near its outline. */
  Template template(int mostModes) {
    int count = depths.size();
    double[] shares = new double[count];
    Arrays.fill(shares, 1.0 / count);
    ScalarMap mean = combination(shares);
    List<ScalarMap> modes = new ArrayList<>();
    if (mostModes > 0) {
      // An eigenvector of the centred Gram matrix sums to zero, so the mean drops out of its
      // combination.
      EigenDecomposition components = new EigenDecomposition(gram(mean));
      for (int k = 0;
          k < Math.min(mostModes, count - 1) && components.getRealEigenvalue(k) > 1e-4;
          k++) {
        modes.add(
            combination(components.getEigenvector(k).mapDivide(Math.sqrt(count - 1)).toArray()));
      }
    }
    return Template.of(mean, modes);
  }

  private ScalarMap combination(double[] weights) {
    ScalarMap sum = new ScalarMap(depths.getFirst().grid());
    for (int i = 0; i < weights.length; i++) {
      Kernels.addScaled(depths.get(i).values(), (float) weights[i], sum.values());
    }
    return sum;
  }

  private RealMatrix gram(ScalarMap mean) {
    float[] centre = mean.values();
    int[] near =
        IntStream.range(0, centre.length)
            .filter(i -> centre[i] > -NEAR && centre[i] < NEAR)
            .toArray();
    List<ArrayRealVector> rows =
        depths.stream()
            .map(depth ->
                new ArrayRealVector(
                    Arrays.stream(near).mapToDouble(i -> depth.values()[i] - centre[i]).toArray()))
            .toList();
    return MatrixUtils.createRealMatrix(
        rows.stream()
            .map(row -> rows.stream().mapToDouble(row::dotProduct).toArray())
            .toArray(double[][]::new));
  }
}
