package org.isofront.pipeline.training;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Resampling;
import org.isofront.pipeline.round.Framing;
import org.isofront.pipeline.round.Workspace;

/**
 * A random change of a training case: a small turn, scaling, shift and bend, perhaps a mirror, and
 * another contrast.
 */
final class Warp {
  private static final double TURN = Math.toRadians(12);
  private static final double SCALE = 0.15;
  private static final double BOLD_TURN = Math.PI / 2;
  private static final double BOLD_SCALE = 0.4;
  private static final double STRETCH = 0.07;
  private static final double SHIFT = 0.04;
  private static final double BEND = 0.03;
  private static final double GAIN = 0.35;
  private static final double OFFSET = 0.3;
  private static final double ERROR_SHIFT = 0.25;
  private static final double ERROR_LOG_ODDS = 6;
  private static final int ERROR_KNOTS = 7;
  private static final int BEND_KNOTS = 5;
  private static final int SHADING_KNOTS = 4;
  private static final double SHADING = 0.5;
  private static final double BOLD_SHADING = 0.8;
  private static final double BOLD_SHIFT = 0.2;

  /** Slices this much thicker than a voxel is wide are not cut across. */
  private static final double THICK = 1.5;

  private final Grid source;
  private final Grid grid;
  private final boolean bold;
  private final RandomGenerator random;
  private final float[][] sources = new float[3][];

  /**
   * A bold warp turns, scales, shifts and shades much more, as a search for the object in a whole
   * scan must allow for. The result covers a window of the source.
   */
  Warp(Grid source, Box window, boolean mirrors, boolean bold, RandomGenerator random) {
    this.source = source;
    grid = source.crop(window);
    this.bold = bold;
    this.random = random;
    boolean planar = grid.dimensions() == 2 || grid.spacing().z() > THICK * grid.finestSpacing();
    Mat3 matrix = matrix(planar, mirrors, bold);
    for (int axis = 0; axis < 3; axis++) {
      sources[axis] =
          source(
              axis,
              matrix,
              planar && axis == 2 ? 0 : Workspace.side(grid),
              bold ? BOLD_SHIFT : SHIFT,
              window.start(axis));
    }
  }

  /** Returns the changed lesson, whose previous result errs by up to a length more. */
  Lesson apply(Lesson lesson, double mostError) {
    Scan scan = lesson.scan();
    List<Normalisation> contrasts =
        Workspace.normalisations(scan).stream()
            .map(own ->
                new Normalisation(
                    own.centre() + own.spread() * jitter(OFFSET),
                    own.spread() * Math.exp(jitter(GAIN))))
            .toList();
    Exposure exposure =
        new Exposure(smoothNoise(SHADING_KNOTS, bold ? BOLD_SHADING : SHADING), random);
    Scan warped =
        Scan.of(
            Image.of(
                IntStream.range(0, scan.channelCount())
                    .mapToObj(
                        c -> exposure.change(apply(scan.raw().channel(c)), scan.normalisation(c)))
                    .toArray(ScalarMap[]::new)),
            scan.whole(),
            contrasts);
    return new Lesson(
        scan.previous()
            .map(previous -> warped.withPrevious(spoiled(apply(previous), mostError)))
            .orElse(warped),
        apply(lesson.signs()));
  }

  /** Returns the voxels that are taken from within the source, not from its border. */
  Mask covered() {
    return Mask.of(
        grid,
        i ->
            source
                .bounds()
                .contains(
                    Math.round(sources[0][i]),
                    Math.round(sources[1][i]),
                    Math.round(sources[2][i])));
  }

  /**
   * Few cases show few kinds of error, so the previous result is moved, and made more and less sure
   * in places.
   */
  private ScalarMap spoiled(ScalarMap previous, double mostError) {
    double strength = random.nextDouble();
    double reach = strength * Math.min(mostError, ERROR_SHIFT * Framing.extent(previous.above(0)));
    float[][] moved = new float[3][];
    Arrays.setAll(
        moved,
        axis ->
            source(
                axis,
                Mat3.IDENTITY,
                grid.spacing().get(axis) > THICK * grid.finestSpacing() || axis >= grid.dimensions()
                    ? 0
                    : reach / (SHIFT + BEND),
                SHIFT,
                0));
    float[] values = resampled(previous, moved).values();
    Kernels.addScaled(smoothNoise(ERROR_KNOTS, strength * ERROR_LOG_ODDS), 1, values);
    return new ScalarMap(grid, values);
  }

  private float[] smoothNoise(int knotsPerSide, double reach) {
    Grid knots = grid.resized(axis -> Math.min(grid.size(axis), knotsPerSide));
    return Resampling.linear(ScalarMap.of(knots, _ -> reach * jitter(1)), grid).values();
  }

  private ScalarMap apply(ScalarMap map) {
    return resampled(map, sources);
  }

  private ScalarMap resampled(ScalarMap map, float[][] sources) {
    float[] values = new float[grid.voxelCount()];
    Parallel.ranges(
        values.length,
        1 << 15,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            values[i] = map.interpolate(sources[0][i], sources[1][i], sources[2][i]);
          }
        });
    return new ScalarMap(grid, values);
  }

  private Vec3 turn(boolean planar, boolean bold) {
    double tilt = planar ? 0 : TURN;
    return new Vec3(tilt * jitter(1), tilt * jitter(1), jitter(bold ? BOLD_TURN : TURN));
  }

  private Mat3 matrix(boolean planar, boolean mirrors, boolean bold) {
    Vec3 turn = turn(planar, bold);
    double scale = Math.exp(jitter(bold ? BOLD_SCALE : SCALE));
    return Mat3.ofColumns(axis ->
        planar && axis == 2
            ? Mat3.IDENTITY.z()
            : turned(Mat3.IDENTITY.column(axis), turn)
                .times(
                    scale
                        * Math.exp(jitter(STRETCH))
                        * (mirrors && axis == 0 && random.nextBoolean() ? -1 : 1)));
  }

  /** Returns, for each voxel, one coordinate of the place that it is taken from. */
  private float[] source(int axis, Mat3 matrix, double side, double mostShift, int first) {
    double shift = side * jitter(mostShift);
    double spacing = grid.spacing().get(axis);
    float[] source = smoothNoise(BEND_KNOTS, side * BEND / spacing);
    Vec3 slope = Vec3.of(a -> matrix.column(a).get(axis) * grid.spacing().get(a) / spacing);
    Vec3 centre = Vec3.of(a -> (grid.size(a) - 1) / 2.0);
    for (int row = 0; row < grid.ny() * grid.nz(); row++) {
      int z = row / grid.ny();
      double start =
          first
              + centre.get(axis)
              + shift / spacing
              + slope.dot(new Vec3(0, row % grid.ny(), z).minus(centre));
      for (int x = 0; x < grid.nx(); x++) {
        source[row * grid.nx() + x] += (float) (start + x * slope.x());
      }
    }
    return source;
  }

  /** Rodrigues' rotation about a vector whose length is the angle. */
  private static Vec3 turned(Vec3 vector, Vec3 turn) {
    Vec3 axis = turn.unit();
    double angle = turn.length();
    return vector
        .times(Math.cos(angle))
        .plus(axis.cross(vector).times(Math.sin(angle)))
        .plus(axis.times(axis.dot(vector) * (1 - Math.cos(angle))));
  }

  private double jitter(double reach) {
    return random.nextDouble(-reach, reach);
  }
}
