package org.isofront.api.field;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * The pairs of neighbours in a grid. Each pair is counted once, in the direction that leads to the
 * higher index.
 */
public record Neighbourhood(List<Offset> directions) {
  /** A step from a site to a neighbour. */
  public record Offset(int x, int y, int z) {
    /** Returns the step in a voxel array. */
    public int step(Grid grid) {
      return grid.index(x, y, z);
    }

    /** Returns the step in the grid's unit. */
    public Vec3 in(Grid grid) {
      return new Vec3(x * grid.spacing().x(), y * grid.spacing().y(), z * grid.spacing().z());
    }

    /** Returns the sites whose neighbour in this direction lies in the grid. */
    public Box sites(Grid grid) {
      return grid.bounds()
          .intersect(new Box(-x, -y, -z, grid.nx() - x, grid.ny() - y, grid.nz() - z));
    }
  }

  /** Returns 4 neighbours in 2D and 6 in 3D. */
  public static Neighbourhood faces(Grid grid) {
    return new Neighbourhood(
        List.of(new Offset(1, 0, 0), new Offset(0, 1, 0), new Offset(0, 0, 1))
            .subList(0, grid.dimensions()));
  }

  /** Returns 8 neighbours in 2D and 26 in 3D. */
  public static Neighbourhood corners(Grid grid) {
    return new Neighbourhood(
        IntStream.range(14, grid.dimensions() == 2 ? 18 : 27)
            .mapToObj(i -> new Offset(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1))
            .toList());
  }

  /** Returns the number of directions, which is half the number of neighbours. */
  public int size() {
    return directions.size();
  }
}
