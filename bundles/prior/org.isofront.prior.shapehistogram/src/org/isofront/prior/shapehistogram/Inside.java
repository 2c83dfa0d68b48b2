package org.isofront.prior.shapehistogram;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.levelset.shape.Spread;
import org.isofront.numerics.GoldenSection;

/**
 * A region in its own frame: centred on its centroid, in units of its size, and in 3D with its
 * longest axis as z.
 */
final class Inside {
  /** The histogram is integrated at so many points per bin along each polar coordinate. */
  private static final int POINTS_PER_BIN = 3;

  private final Mask mask;
  private final Spread spread;

  /** The frame's axes as rows, along the grid's. */
  private final double[][] frame;

  private Inside(Mask mask) {
    this.mask = mask;
    spread = Spread.of(mask);
    RealMatrix axes =
        mask.grid().dimensions() == 2
            ? MatrixUtils.createRealIdentityMatrix(2)
            : spread.axes().getSubMatrix(new int[] {0, 1, 2}, new int[] {1, 2, 0});
    frame = axes.transpose().getData();
  }

  /** Measures a mask that is not empty. */
  static Inside of(Mask mask) {
    return new Inside(mask);
  }

  double volume() {
    return spread.volume();
  }

  /** Returns a point's three coordinates in this frame. */
  double[] position(FrontPoints points, int point) {
    double radius = spread.radius();
    return turned(axis ->
        (points.positions()[axis][point] * mask.grid().spacing().get(axis) - spread.centre()[axis])
            / radius);
  }

  double[] normal(FrontPoints points, int point) {
    return turned(axis -> points.normals()[axis][point]);
  }

  private double[] turned(IntToDoubleFunction vector) {
    double[] own = new double[3];
    for (int b = 0; b < frame.length; b++) {
      for (int a = 0; a < frame.length; a++) {
        own[a] += frame[a][b] * vector.applyAsDouble(b);
      }
    }
    return own;
  }

  /**
   * Integrates along rays from the centroid, which costs the same for any size and leaves no bin to
   * chance.
   */
  Histogram histogram() {
    Bins bins = Bins.of(frame.length);
    double[] shares = new double[bins.count()];
    int sectors = POINTS_PER_BIN * bins.sectors();
    int bands = frame.length == 2 ? 1 : POINTS_PER_BIN * bins.bands();
    for (int ray = 0; ray < sectors * bands; ray++) {
      int band = ray / sectors;
      double height = (2 * band + 1.0) / bands - 1;
      double angle = 2 * Math.PI * (ray % sectors + 0.5) / sectors;
      double across = Math.sqrt(1 - height * height);
      integrate(
          new Vec3(across * Math.cos(angle), across * Math.sin(angle), height),
          GoldenSection.fraction(ray),
          bins,
          shares);
    }
    double total = Arrays.stream(shares).sum() + Double.MIN_NORMAL;
    Arrays.setAll(shares, bin -> shares[bin] / total);
    return new Histogram(bins, shares);
  }

  /** Neighbouring rays differ in phase, so that together they sample the radius finely. */
  private void integrate(Vec3 ray, double phase, Bins bins, double[] shares) {
    Grid grid = mask.grid();
    Vec3 centre =
        Vec3.of(axis -> axis < frame.length ? spread.centre()[axis] / grid.spacing().get(axis) : 0);
    Vec3 along =
        Vec3.of(axis ->
            axis < frame.length
                ? IntStream.range(0, frame.length)
                        .mapToDouble(a -> frame[a][axis] * ray.get(a))
                        .sum()
                    * spread.radius()
                    / grid.spacing().get(axis)
                : 0);
    int points = POINTS_PER_BIN * bins.rings();
    for (int i = 0; i < points; i++) {
      double radius = (i + phase) / points * Bins.REACH;
      if (holds(centre.plus(along.times(radius)))) {
        double volume = Math.pow(radius, frame.length - 1);
        bins.share(
            radius * ray.x(),
            radius * ray.y(),
            radius * ray.z(),
            (bin, share) -> shares[bin] += share * volume);
      }
    }
  }

  private boolean holds(Vec3 voxel) {
    int x = (int) Math.round(voxel.x());
    int y = (int) Math.round(voxel.y());
    int z = (int) Math.round(voxel.z());
    return mask.grid().bounds().contains(x, y, z) && mask.get(x, y, z);
  }
}
