package org.isofront.pipeline.samples;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * A made-up OCT volume of a retina with geographic atrophy, 6 mm wide: curved layers, speckle, and
 * light that fades to one side. Where the pigment epithelium has wasted, it is dim and the choroid
 * below it is bright. The A-scans run along y.
 *
 * @param seed varies the outline of the lobes and the speckle
 */
public record GeneratedAtrophy(long seed) {
  private static final int WIDTH = 200;
  private static final int DEPTH = 96;
  private static final Grid PLANE =
      Grid.ofPixels(WIDTH, WIDTH, 1).withSpacing(new Vec3(0.03, 0.03, 0.01));

  /** The centre and radius of each lobe, in pixels. The last lies apart from the others. */
  private static final List<Vec3> LOBES =
      List.of(
          new Vec3(82, 92, 34),
          new Vec3(126, 76, 27),
          new Vec3(108, 130, 26),
          new Vec3(52, 126, 20),
          new Vec3(158, 152, 17));

  private static final double RIPPLE = 0.1;
  private static final double SHADING = 0.63;

  /**
   * The relative deviation of the speckle that a whole A-scan shares, which no projection averages
   * away.
   */
  private static final double GRAIN = 0.15;

  /** Returns the atrophy as seen from the front. */
  public Mask truth() {
    double[] phases = new SplittableRandom(seed).doubles(LOBES.size(), 0, 2 * Math.PI).toArray();
    return Mask.of(
        PLANE,
        i ->
            IntStream.range(0, LOBES.size())
                .anyMatch(lobe -> {
                  double x = PLANE.coordinate(i, 0) - LOBES.get(lobe).x();
                  double y = PLANE.coordinate(i, 1) - LOBES.get(lobe).y();
                  return Math.hypot(x, y)
                      < LOBES.get(lobe).z()
                          * (1 + RIPPLE * Math.cos(3 * Math.atan2(y, x) + phases[lobe]));
                }));
  }

  /** Returns five pixels in the joined lobes. None lies in the lobe apart. */
  private static List<Vec3> markers() {
    return List.of(
        new Vec3(72, 84, 0),
        new Vec3(96, 100, 0),
        new Vec3(128, 74, 0),
        new Vec3(110, 132, 0),
        new Vec3(52, 126, 0));
  }

  /** Returns the markers as seeds. */
  public static LabelMap seeds() {
    return LabelMap.of(
        PLANE, i -> markers().contains(Vec3.of(axis -> PLANE.coordinate(i, axis))) ? 1 : 0);
  }

  /** Returns the depth of the pigment epithelium, in voxels. */
  public static ScalarMap epithelium() {
    return ScalarMap.of(
        PLANE,
        i -> 60 + 8 * side(i, 0) - 10 * (side(i, 0) * side(i, 0) + side(i, 1) * side(i, 1)) / 2);
  }

  /** Returns the B-scans, stacked along z. */
  public ScalarMap volume() {
    RandomGenerator random = new SplittableRandom(seed).split();
    boolean[] wasted = truth().inside();
    float[] layer = epithelium().values();
    float[] light =
        ScalarMap.of(
                PLANE,
                i ->
                    (1 + SHADING * (0.8 * side(i, 0) - 0.6 * side(i, 1)))
                        * Math.exp(random.nextGaussian(0, GRAIN)))
            .values();
    Grid grid = Grid.ofPixels(WIDTH, DEPTH, WIDTH).withSpacing(new Vec3(0.03, 0.01, 0.03));
    return ScalarMap.of(
        grid,
        i -> {
          int scan = PLANE.index(grid.coordinate(i, 0), grid.coordinate(i, 2), 0);
          double rayleigh = Math.sqrt(4 / Math.PI * random.nextExponential());
          return Math.rint(
              reflectance(grid.coordinate(i, 1) - layer[scan], wasted[scan])
                  * light[scan]
                  * rayleigh);
        });
  }

  private static double side(int pixel, int axis) {
    return 2.0 * PLANE.coordinate(pixel, axis) / WIDTH - 1;
  }

  /**
   * The vitreous, the nerve fibres, the rest of the retina, the epithelium and the choroid, by
   * depth below the epithelium.
   */
  private static double reflectance(double below, boolean wasted) {
    if (below < -2) {
      return below < -30 ? 8 : below < -26 ? 120 : 50;
    }
    if (below < 2) {
      return wasted ? 130 : 190;
    }
    return 8 + (wasted ? 110 : 50) * Math.exp(-below / 25);
  }
}
