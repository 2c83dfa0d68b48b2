package org.isofront.levelset;

import org.isofront.numerics.Faces;

/**
 * The front's geometry at one site after another, by finite differences in the grid's unit. A
 * difference that crosses the front is one-sided, so a sheet or a line one voxel thick still has a
 * normal.
 */
final class Stencil {
  private static final float TINY = 1e-12f;
  private static final float LEAST_RADIUS = 0.3f;

  final int dimensions;

  /** One over the spacing, per axis. */
  final float[] perLength = new float[3];

  /** The outward unit normal. */
  final float[] normal = new float[3];

  /** The change of φ per voxel, along each axis. */
  final float[] slopes = new float[3];

  int voxel;
  int[] steps = new int[0];
  float level;

  /** The directions in which the front is crossed, as bits. */
  int crossed;

  /** |∇φ| per unit of length. */
  float gradient;

  /** |∇φ| per voxel. */
  float steepness;

  final float[] levels;
  private final Faces faces;
  private final float[] bends = new float[3];

  Stencil(Band band) {
    levels = band.levels;
    faces = band.faces;
    dimensions = band.grid().dimensions();
    for (int axis = 0; axis < dimensions; axis++) {
      perLength[axis] = (float) (1 / band.grid().spacing().get(axis));
    }
  }

  void moveTo(int site) {
    voxel = site;
    steps = faces.of(site);
    level = levels[site];
    crossed = 0;
    difference(0);
    difference(1);
    if (dimensions == 3) {
      difference(2);
    }
    float x = slopes[0] * perLength[0];
    float y = slopes[1] * perLength[1];
    float z = slopes[2] * perLength[2];
    gradient = (float) Math.sqrt(x * x + y * y + z * z + TINY);
    steepness =
        (float)
            Math.sqrt(slopes[0] * slopes[0] + slopes[1] * slopes[1] + slopes[2] * slopes[2] + TINY);
    float outward = -1 / gradient;
    normal[0] = x * outward;
    normal[1] = y * outward;
    normal[2] = z * outward;
  }

  private void difference(int axis) {
    float below = levels[voxel + steps[2 * axis]];
    float above = levels[voxel + steps[2 * axis + 1]];
    int sides = (below * level < 0 ? 1 : 0) | (above * level < 0 ? 2 : 0);
    crossed |= sides << 2 * axis;
    bends[axis] = below + above - 2 * level;
    slopes[axis] =
        switch (sides) {
          case 0 -> (above - below) / 2;
          case 1 -> level - below;
          case 2 -> above - level;
          default -> Math.abs(above) > Math.abs(below) ? above - level : level - below;
        };
  }

  /** Returns whether the front passes on both sides of this voxel along some axis. */
  boolean isThin() {
    return thinAxes() > 0;
  }

  private int thinAxes() {
    return Integer.bitCount(crossed & crossed >> 1 & 0b010101);
  }

  /** Returns the sum of the principal curvatures, which is positive on a ball. */
  float curvature() {
    float sum = across(0) * bends[0] + across(1) * bends[1] + twist(0, 1);
    if (dimensions == 3) {
      sum += across(2) * bends[2] + twist(0, 2) + twist(1, 2);
    }
    int thinAxes = thinAxes();
    if (thinAxes > 1) {
      // A speck or a thread is rounder than differences can tell; its level is its radius.
      return Math.copySign(
          (thinAxes - 1) * gradient / Math.max(Math.abs(level), LEAST_RADIUS * steepness), level);
    }
    return -sum / gradient;
  }

  /** Returns a bound on how fast the curvature grows with this site's level. */
  float stiffness() {
    return 2 * (across(0) + across(1) + across(2)) / gradient;
  }

  private float across(int axis) {
    return (1 - normal[axis] * normal[axis]) * perLength[axis] * perLength[axis];
  }

  /**
   * Takes a mixed derivative from the diagonal that runs along the front, which stays within the
   * band.
   */
  private float twist(int a, int b) {
    float product = normal[a] * normal[b];
    int turn = product > 0 ? 1 : 0;
    float diagonal =
        levels[voxel + steps[2 * a] + steps[2 * b + turn]]
            + levels[voxel + steps[2 * a + 1] + steps[2 * b + 1 - turn]]
            - 2 * level;
    return Math.abs(product) * perLength[a] * perLength[b] * (diagonal - bends[a] - bends[b]);
  }

  /** Returns the offset along an axis, in voxels, from this site to its point of the front. */
  float offset(int axis) {
    return -level * slopes[axis] / (steepness * steepness);
  }

  /**
   * Returns this site's share of the front's area, per volume of a voxel: half of each crossed
   * face, projected.
   */
  float density() {
    float sum = 0;
    for (int axis = 0; axis < dimensions; axis++) {
      sum += Integer.bitCount(crossed >> 2 * axis & 3) * Math.abs(normal[axis]) * perLength[axis];
    }
    return sum / 2;
  }
}
