package org.isofront.image;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * Where an image's voxels lie in the world.
 *
 * @param origin the centre of voxel (0, 0, 0)
 * @param direction the unit vectors of the three axes
 */
public record Grid(int nx, int ny, int nz, Vec3 spacing, Vec3 origin, Mat3 direction, Unit unit) {
  /** The most voxels that a grid may have. */
  public static final int MAX_VOXELS = 2_000_000_000;

  private static final double DIRECTION_TOLERANCE = 1e-3;
  private static final double VOXEL_TOLERANCE = 0.05;

  public Grid {
    if (Math.min(nx, Math.min(ny, nz)) < 1 || (double) nx * ny * nz > MAX_VOXELS) {
      throw new InputException(
          "a size of "
              + nx
              + " x "
              + ny
              + " x "
              + nz
              + " is outside the limit of 1 to 2,000,000,000 voxels; crop or split the image");
    }
    double finest = Math.min(spacing.x(), Math.min(spacing.y(), spacing.z()));
    if (!(finest > 0) || !Double.isFinite(spacing.length())) {
      throw new InputException(
          "the voxel size " + spacing + " is not positive; supply the right one");
    }
  }

  /** Returns a grid with no known spacing. */
  public static Grid ofPixels(int nx, int ny, int nz) {
    return new Grid(nx, ny, nz, Vec3.ONES, Vec3.ZERO, Mat3.IDENTITY, Unit.PIXEL);
  }

  /** Returns this grid with another voxel size, in millimetres. */
  public Grid withSpacing(Vec3 millimetres) {
    return new Grid(nx, ny, nz, millimetres, origin, direction, Unit.MILLIMETRE);
  }

  public int size(int axis) {
    return switch (axis) {
      case 0 -> nx;
      case 1 -> ny;
      default -> nz;
    };
  }

  /** Returns the step in a voxel array from one voxel to the next along an axis. */
  public int stride(int axis) {
    return switch (axis) {
      case 0 -> 1;
      case 1 -> nx;
      default -> nx * ny;
    };
  }

  public int voxelCount() {
    return nx * ny * nz;
  }

  /** Returns 2 for one slice, else 3. */
  public int dimensions() {
    return nz == 1 ? 2 : 3;
  }

  public int index(int x, int y, int z) {
    return x + nx * (y + ny * z);
  }

  /** Returns one coordinate of the voxel at a place in the array. */
  public int coordinate(int index, int axis) {
    return index / stride(axis) % size(axis);
  }

  public Box bounds() {
    return new Box(0, 0, 0, nx, ny, nz);
  }

  /** Returns the indices of the voxels of a box, x fastest. */
  public int[] indices(Box box) {
    int[] indices = new int[box.voxelCount()];
    int next = 0;
    for (int z = box.z0(); z < box.z1(); z++) {
      for (int y = box.y0(); y < box.y1(); y++) {
        for (int x = box.x0(); x < box.x1(); x++) {
          indices[next++] = index(x, y, z);
        }
      }
    }
    return indices;
  }

  /** Returns the smallest box around the voxels whose index passes a test. */
  public Box boundsOf(IntPredicate wanted) {
    Box found = Box.EMPTY;
    for (int row = 0; row < ny * nz; row++) {
      int start = row * nx;
      int first = 0;
      while (first < nx && !wanted.test(start + first)) {
        first++;
      }
      if (first < nx) {
        int last = nx - 1;
        while (!wanted.test(start + last)) {
          last--;
        }
        found =
            found.union(new Box(first, row % ny, row / ny, last + 1, row % ny + 1, row / ny + 1));
      }
    }
    return found;
  }

  /** Returns a box with a margin, in this grid's unit, as far as the grid reaches. */
  public Box around(Box box, double margin) {
    return box.grow(axis -> (int) Math.min(size(axis), Math.ceil(margin / spacing.get(axis))))
        .intersect(bounds());
  }

  /** Returns the volume of a voxel, or in 2D the area of a pixel. */
  public double voxelVolume() {
    return spacing.x() * spacing.y() * (nz == 1 ? 1 : spacing.z());
  }

  /** Returns the shortest side of a voxel; a 2D image's thickness does not count. */
  public double finestSpacing() {
    double inPlane = Math.min(spacing.x(), spacing.y());
    return nz == 1 ? inPlane : Math.min(inPlane, spacing.z());
  }

  /** Returns the world position of a point given in voxel indices. */
  public Vec3 world(Vec3 voxel) {
    return origin.plus(direction.times(Vec3.of(axis -> voxel.get(axis) * spacing.get(axis))));
  }

  /** Returns a world position in voxel indices. */
  public Vec3 voxel(Vec3 world) {
    Vec3 along = direction.solve(world.minus(origin));
    return Vec3.of(axis -> along.get(axis) / spacing.get(axis));
  }

  /** Returns the grid of a box, which stays where it is in the world. */
  public Grid crop(Box box) {
    return new Grid(
        box.size(0),
        box.size(1),
        box.size(2),
        spacing,
        world(Vec3.of(box::start)),
        direction,
        unit);
  }

  /** Returns the grid that fills the same block of the world with another number of voxels. */
  public Grid resized(IntUnaryOperator size) {
    Vec3 ratio = Vec3.of(axis -> size(axis) / (double) size.applyAsInt(axis));
    return new Grid(
        size.applyAsInt(0),
        size.applyAsInt(1),
        size.applyAsInt(2),
        Vec3.of(axis -> spacing.get(axis) * ratio.get(axis)),
        world(Vec3.of(axis -> (ratio.get(axis) - 1) / 2)),
        direction,
        unit);
  }

  /** Returns the box of this grid's voxels that overlap another grid with parallel axes. */
  public Box covering(Grid other) {
    Vec3 first = voxel(other.world(Vec3.ONES.times(-0.5)));
    Vec3 last = voxel(other.world(Vec3.of(axis -> other.size(axis) - 0.5)));
    return Box.of(
            a -> (int) Math.floor(Math.min(first.get(a), last.get(a)) + 0.501),
            a -> (int) Math.ceil(Math.max(first.get(a), last.get(a)) + 0.499))
        .intersect(bounds());
  }

  /**
   * Says how another grid differs from this one beyond rounding. A grid in pixels has no geometry,
   * so only its size is compared.
   */
  public Optional<String> differenceFrom(Grid other) {
    if (!bounds().equals(other.bounds())) {
      return Optional.of("the size is " + sizeText() + " against " + other.sizeText());
    }
    if (unit == Unit.PIXEL || other.unit == Unit.PIXEL) {
      return Optional.empty();
    }
    for (int axis = 0; axis < dimensions(); axis++) {
      double drift = Math.abs(spacing.get(axis) / other.spacing.get(axis) - 1) * size(axis);
      if (drift > VOXEL_TOLERANCE) {
        return Optional.of("the spacing is " + spacing + " against " + other.spacing + " mm");
      }
      if (direction.column(axis).minus(other.direction.column(axis)).length()
          > DIRECTION_TOLERANCE) {
        return Optional.of(
            "axis "
                + "xyz".charAt(axis)
                + " points along "
                + direction.column(axis)
                + " against "
                + other.direction.column(axis));
      }
    }
    double shift = origin.minus(other.origin).length();
    return shift > VOXEL_TOLERANCE * finestSpacing()
        ? Optional.of("the origin is shifted by " + Numbers.brief(shift) + " mm")
        : Optional.empty();
  }

  /** Returns the size as people write it, such as "240 x 240 x 155". */
  public String sizeText() {
    return nx + " x " + ny + (nz == 1 ? "" : " x " + nz);
  }

  void checkLength(int length) {
    if (length != voxelCount()) {
      throw new IllegalArgumentException(length + " values for a grid of " + sizeText());
    }
  }
}
