package org.isofront.contract;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.isofront.api.Scan;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * An image of an object whose outline is known exactly.
 *
 * @param depth the signed distance to the outline, positive inside
 */
public record Phantom(ScalarMap depth, ScalarMap intensity) {
  /** The noise that {@link #of} adds, as a share of the contrast. */
  private static final double NOISE = 0.05;

  /**
   * Returns a bright disc or ball; lengths are in the grid's unit, and the centre lies in the
   * world.
   */
  public static Phantom ball(Grid grid, Vec3 centre, double radius) {
    return of(grid, point -> radius - point.minus(centre).length());
  }

  /**
   * Returns an object of intensity 1 on 0 with slight noise, given its depth at each point of the
   * world.
   */
  public static Phantom of(Grid grid, ToDoubleFunction<Vec3> depth) {
    return clean(grid, depth).withNoise(NOISE);
  }

  /**
   * Returns an object without noise. A voxel's intensity is the share of it that the object fills.
   */
  public static Phantom clean(Grid grid, ToDoubleFunction<Vec3> depth) {
    return new Phantom(
        ScalarMap.of(grid, i -> depth.applyAsDouble(position(grid, i))),
        ScalarMap.of(grid, i -> share(grid, position(grid, i), depth)));
  }

  /** Returns the centre of a voxel in the world. */
  public static Vec3 position(Grid grid, int index) {
    return grid.world(Vec3.of(axis -> grid.coordinate(index, axis)));
  }

  /** Takes the outline as a plane that crosses the voxel at an even rate. */
  private static double share(Grid grid, Vec3 centre, ToDoubleFunction<Vec3> depth) {
    double here = depth.applyAsDouble(centre);
    if (Math.abs(here) > grid.spacing().length()) {
      return here > 0 ? 1 : 0;
    }
    Vec3 rise =
        Vec3.of(axis -> {
          Vec3 half = grid.direction().column(axis).times(grid.spacing().get(axis) / 2);
          return depth.applyAsDouble(centre.plus(half)) - depth.applyAsDouble(centre.minus(half));
        });
    return Math.clamp(0.5 + here / Math.max(rise.length(), 1e-6), 0, 1);
  }

  public Grid grid() {
    return depth.grid();
  }

  public Mask truth() {
    return depth.above(0);
  }

  /** Returns the object grown by a length, or shrunk by a negative one. */
  public Mask grown(double length) {
    return depth.above(-length);
  }

  public Scan scan() {
    return Scan.of(Image.of(intensity));
  }

  /** Returns this phantom with Gaussian noise added, the same on every call. */
  public Phantom withNoise(double deviation) {
    Random random = new Random(1);
    return mapped(value -> value + deviation * random.nextGaussian());
  }

  /** Returns this phantom with each intensity changed. */
  public Phantom mapped(DoubleUnaryOperator change) {
    return new Phantom(depth, intensity.map(change));
  }

  /**
   * Returns this phantom with each intensity changed in a way that depends on its place in the
   * world.
   */
  public Phantom shaded(ToDoubleBiFunction<Vec3, Float> change) {
    return new Phantom(
        depth,
        ScalarMap.of(
            grid(), i -> change.applyAsDouble(position(grid(), i), intensity.values()[i])));
  }
}
