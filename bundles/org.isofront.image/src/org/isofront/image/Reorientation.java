package org.isofront.image;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A change of the order in which a grid's voxels are stored, which moves none of them in the world.
 */
public final class Reorientation {
  /** A stack counts as thick slices when one side of a voxel is this many times the others. */
  private static final double THICK = 2.5;

  private static final int[][] ORDERS = {
    {0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}
  };

  private final Grid source;
  private final int[] sourceAxes;
  private final boolean[] flipped = new boolean[3];
  private final Grid target;

  private Reorientation(Grid source, int[] sourceAxes, Mat3 wanted) {
    this.source = source;
    this.sourceAxes = sourceAxes;
    double[] corner = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      int from = sourceAxes[axis];
      flipped[axis] = source.direction().column(from).dot(wanted.column(axis)) < 0;
      corner[from] = flipped[axis] ? source.size(from) - 1 : 0;
    }
    target =
        new Grid(
            source.size(sourceAxes[0]),
            source.size(sourceAxes[1]),
            source.size(sourceAxes[2]),
            Vec3.of(axis -> source.spacing().get(sourceAxes[axis])),
            source.world(Vec3.of(axis -> corner[axis])),
            Mat3.ofColumns(
                axis -> source.direction().column(sourceAxes[axis]).times(flipped[axis] ? -1 : 1)),
            source.unit());
  }

  /** Returns the order whose axes run most nearly as those of a direction do. */
  public static Reorientation toward(Grid grid, Mat3 direction) {
    return new Reorientation(grid, closest(grid, direction), direction);
  }

  /**
   * Returns the anatomical frame: axes toward the patient's left, back and head. A single slice or
   * a stack of thick slices keeps its slice axis last, and the two others follow in that order.
   */
  public static Reorientation canonical(Grid grid) {
    int[] anatomical = closest(grid, Mat3.IDENTITY);
    int sliceAxis = sliceAxis(grid);
    int[] world =
        IntStream.range(0, 3)
            .boxed()
            .sorted(Comparator.comparing(axis -> anatomical[axis] == sliceAxis))
            .mapToInt(Integer::intValue)
            .toArray();
    return new Reorientation(
        grid,
        Arrays.stream(world).map(axis -> anatomical[axis]).toArray(),
        Mat3.ofColumns(axis -> Mat3.IDENTITY.column(world[axis])));
  }

  /**
   * Returns the order that puts one grid's voxels on another's.
   *
   * @param what names the two in the message, such as "the seeds and the image"
   * @throws InputException if they are not the same voxels
   */
  public static Reorientation align(Grid grid, Grid reference, String what) {
    boolean placed = grid.unit() == Unit.MILLIMETRE && reference.unit() == Unit.MILLIMETRE;
    Reorientation order = toward(grid, placed ? reference.direction() : grid.direction());
    Optional<String> difference = order.target.differenceFrom(reference);
    if (difference.isPresent()) {
      throw new InputException(
          what + " lie on different grids: " + difference.get() + "; resample one onto the other");
    }
    return order;
  }

  private static int sliceAxis(Grid grid) {
    for (int axis = 2; axis >= 0; axis--) {
      if (grid.size(axis) == 1) {
        return axis;
      }
    }
    Vec3 spacing = grid.spacing();
    return IntStream.range(0, 3)
        .filter(a ->
            spacing.get(a) > THICK * Math.max(spacing.get((a + 1) % 3), spacing.get((a + 2) % 3)))
        .findFirst()
        .orElse(-1);
  }

  private static int[] closest(Grid grid, Mat3 direction) {
    ToDoubleFunction<int[]> agreement =
        order ->
            IntStream.range(0, 3)
                .mapToDouble(axis ->
                    Math.abs(grid.direction().column(order[axis]).dot(direction.column(axis))))
                .sum();
    return Collections.max(Arrays.asList(ORDERS), Comparator.comparingDouble(agreement));
  }

  /** Returns the grid in the new order. */
  public Grid target() {
    return target;
  }

  public boolean isIdentity() {
    return Arrays.equals(sourceAxes, ORDERS[0]) && Arrays.equals(flipped, new boolean[3]);
  }

  public ScalarMap apply(ScalarMap map) {
    float[] from = map.values();
    if (isIdentity()) {
      return new ScalarMap(target, from);
    }
    float[] to = new float[from.length];
    forEachRow((start, step, out) -> {
      for (int x = 0; x < target.nx(); x++) {
        to[out + x] = from[start + x * step];
      }
    });
    return new ScalarMap(target, to);
  }

  public LabelMap apply(LabelMap map) {
    short[] from = map.labels();
    if (isIdentity()) {
      return new LabelMap(target, from, map.styles());
    }
    short[] to = new short[from.length];
    forEachRow((start, step, out) -> {
      for (int x = 0; x < target.nx(); x++) {
        to[out + x] = from[start + x * step];
      }
    });
    return new LabelMap(target, to, map.styles());
  }

  public Mask apply(Mask mask) {
    return isIdentity()
        ? new Mask(target, mask.inside())
        : apply(LabelMap.of(mask, 1)).mask(label -> label != 0);
  }

  public Image apply(Image image) {
    return image.map(this::apply);
  }

  /** Returns the index in the source of a voxel of the target. */
  public int sourceIndex(int targetIndex) {
    int index = 0;
    for (int axis = 0; axis < 3; axis++) {
      int along = target.coordinate(targetIndex, axis);
      index +=
          (flipped[axis] ? target.size(axis) - 1 - along : along) * source.stride(sourceAxes[axis]);
    }
    return index;
  }

  private void forEachRow(Row row) {
    int[] steps = new int[3];
    int first = 0;
    for (int axis = 0; axis < 3; axis++) {
      int stride = source.stride(sourceAxes[axis]);
      steps[axis] = flipped[axis] ? -stride : stride;
      first += flipped[axis] ? (target.size(axis) - 1) * stride : 0;
    }
    for (int z = 0; z < target.nz(); z++) {
      for (int y = 0; y < target.ny(); y++) {
        row.copy(first + y * steps[1] + z * steps[2], steps[0], target.index(0, y, z));
      }
    }
  }

  private interface Row {
    void copy(int sourceStart, int sourceStep, int targetStart);
  }
}
