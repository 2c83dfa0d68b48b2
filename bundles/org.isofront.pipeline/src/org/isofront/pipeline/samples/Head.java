package org.isofront.pipeline.samples;

import static org.isofront.pipeline.samples.Body.depth;
import static org.isofront.pipeline.samples.Body.over;

import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/** A head in a T1-weighted scan, with a tumour that takes up contrast agent. Lengths are in mm. */
final class Head implements Body {
  private static final double FLUID = 0.1;
  private static final double GREY = 0.38;
  private static final double WHITE = 0.57;

  private final Grid grid = Body.centred(112, 136, 112, 1.5);
  private final float[] folds;
  private final float[] lumps;
  private final Vec3 tumour;
  private final Vec3 radii;

  Head(Random random) {
    folds = Texture.folded(grid, 6, random);
    lumps = Texture.smooth(grid, 5, random);
    tumour =
        new Vec3(
            (random.nextBoolean() ? 1 : -1) * random.nextDouble(30, 36),
            random.nextDouble(-22, 30),
            random.nextDouble(16, 28));
    radii = Vec3.of(_ -> random.nextDouble(14, 21));
  }

  @Override
  public Grid grid() {
    return grid;
  }

  @Override
  public boolean isObject(int voxel) {
    return inTumour(Body.place(grid, voxel), voxel) > 0;
  }

  @Override
  public double signal(int voxel) {
    Vec3 point = Body.place(grid, voxel);
    Vec3 side = new Vec3(Math.abs(point.x()) * (1 - point.y() / 900), point.y(), point.z());
    double cerebrum =
        Math.min(
            depth(side, 0, 0, 8, new Vec3(66, 82, 60)),
            point.z() + 24 + 14 * Math.exp(-Math.pow((point.y() + 2) / 30, 2)) + 0.12 * point.y());
    double cerebellum = Math.min(depth(side, 6, 40, -42, new Vec3(42, 30, 20)), -cerebrum - 1);
    double stem = depth(side, 0, 8 - 0.2 * (point.z() + 30), -42, new Vec3(12, 12, 52));
    double brain = Math.max(cerebrum, Math.max(cerebellum, stem));
    double signal = coverings(side, brain, voxel);
    signal =
        over(
            signal,
            cerebellum,
            GREY
                + 0.05 * Math.sin(1.1 * cerebellum + lumps[voxel])
                + 0.011 * Math.max(0, cerebellum));
    signal =
        over(
            over(signal, cerebrum, cerebrum(side, cerebrum, voxel)),
            Math.min(stem, -12 - point.z()),
            WHITE - 0.03);
    double inside = inTumour(point, voxel);
    signal -= Math.clamp(1 + inside / 9, 0, 1) * Math.max(0, signal - 0.42);
    return over(
        over(signal, inside, 0.84 + 0.05 * lumps[voxel]),
        inside - 8 - 2.5 * folds[voxel],
        0.58 + 0.04 * lumps[voxel]);
  }

  /** Scalp, face and neck, the two tables of the skull with marrow between, and the eyes. */
  private double coverings(Vec3 side, double brain, int voxel) {
    double face =
        Math.max(
            depth(side, 0, -38, -48, new Vec3(58, 54, 62)),
            depth(side, 0, 20, -66, new Vec3(58, 60, 80)));
    double skin = Math.max(brain + 14, face);
    double signal = over(0, skin, 0.72 + 0.04 * lumps[voxel]);
    signal = over(signal, skin - 5, 0.27 + 0.3 * Math.exp(-9 * folds[voxel] * folds[voxel]));
    signal = over(signal, depth(side, 0, -44, -56, new Vec3(16, 34, 16)) + 2 * lumps[voxel], 0.02);
    signal = over(signal, depth(side, 29, -62, -33, new Vec3(16, 21, 15)), 0.75);
    signal = over(over(signal, brain + 9, 0.05), 1 - Math.abs(brain + 5.5), 0.32);
    return over(
        over(signal, brain + 2, FLUID), depth(side, 30, -70, -34, Vec3.ONES.times(11)), 0.14);
  }

  /** Sulci follow the zeros of a folded field, and fade with depth. */
  private double cerebrum(Vec3 side, double below, int voxel) {
    double fissure = side.x() + Math.max(0, depth(side, 0, 2, 6, new Vec3(60, 42, 26)) * 1.5);
    double surface = Math.min(below, fissure + 0.3);
    double sulcus =
        5 * Math.abs(folds[voxel]) + Math.max(0, Math.min(below, 2.5 * fissure) - 11) * 0.4;
    double signal = over(GREY, Math.min(surface - 3, sulcus - 2.7), WHITE + 0.01 * lumps[voxel]);
    signal =
        over(signal, 0.3 - Math.min(fissure - 0.4, sulcus - 0.6 * Math.exp(-surface / 3)), FLUID);
    signal =
        over(
            signal,
            Math.max(
                depth(side, 11, 10, 2, new Vec3(9, 15, 10)),
                depth(side, 25, -8, 1, new Vec3(6, 17, 11))),
            GREY + 0.08);
    double along = side.y() / 38;
    double ventricle =
        depth(
            side,
            6 + 11 * along * along + 4 * along,
            0,
            21 - 13 * along * along,
            new Vec3(6, 40, 7.5));
    return over(signal, ventricle + 0.4 * lumps[voxel], FLUID);
  }

  private double inTumour(Vec3 point, int voxel) {
    return depth(point, tumour.x(), tumour.y(), tumour.z(), radii) + 1.7 * lumps[voxel];
  }
}
