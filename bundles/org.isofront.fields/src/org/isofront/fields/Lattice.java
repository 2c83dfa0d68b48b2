package org.isofront.fields;

import java.util.Arrays;
import java.util.List;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Neighbourhood;
import org.isofront.api.field.Neighbourhood.Offset;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * The pairs of neighbours on a crop of a scan, weighted so that a cut measures the length or area
 * of an outline.
 *
 * <p>By the Cauchy–Crofton formula (Boykov and Kolmogorov, 2003), a direction e that is the nearest
 * one for a share s of all lines weighs d · s · h / |e|, in d dimensions, where h is the finest
 * spacing. So a face of a cubic voxel weighs 1, and an outline costs the same on average under
 * either neighbourhood.
 */
public final class Lattice {
  private static final int LINES = 2000;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
  private static final int SITES_PER_TASK = 1 << 15;

  private final Grid grid;
  private final Neighbourhood neighbourhood;
  private final int dimensions;
  private final double side;
  private final double[] shares;

  /** Writes a value for each pair in a row of sites. */
  public interface PairRow {
    /**
     * Fills the places from one up to another.
     *
     * @param step leads from each site to its neighbour
     * @param nearness the finest spacing over the distance between the two
     */
    void fill(float[] values, int from, int to, int step, float nearness);
  }

  private Lattice(
      Grid grid, Neighbourhood neighbourhood, int dimensions, double side, double[] shares) {
    this.grid = grid;
    this.neighbourhood = neighbourhood;
    this.dimensions = dimensions;
    this.side = side;
    this.shares = shares;
  }

  public static Lattice of(Grid grid, Neighbours neighbours) {
    Neighbourhood neighbourhood = neighbours.in(grid);
    double[] shares = new double[neighbourhood.size()];
    if (neighbours == Neighbours.FACES) {
      Arrays.fill(shares, 1.0 / shares.length);
    } else {
      List<Vec3> directions =
          neighbourhood.directions().stream().map(offset -> offset.in(grid).unit()).toList();
      for (int line = 0; line < LINES; line++) {
        shares[nearest(directions, line(line, grid.dimensions()))] += 1.0 / LINES;
      }
    }
    return new Lattice(grid, neighbourhood, grid.dimensions(), grid.finestSpacing(), shares);
  }

  /** Returns the part within a box. It keeps its weights even where it is a single slice. */
  public Lattice crop(Box box) {
    return new Lattice(grid.crop(box), neighbourhood, dimensions, side, shares);
  }

  public Grid grid() {
    return grid;
  }

  public Neighbourhood neighbourhood() {
    return neighbourhood;
  }

  /** Returns the finest spacing. */
  public double side() {
    return side;
  }

  /**
   * Returns the mean cost of a unit of outline, over its orientations, under a coupling of 1: 4h/π
   * in 2D, 3h/2 in 3D.
   */
  public double outlineCost() {
    return side * (dimensions == 2 ? 4 / Math.PI : 1.5);
  }

  /** Returns the weight of the pairs in a direction. */
  public float weight(int direction) {
    return (float) (dimensions * shares[direction] * nearness(direction));
  }

  /** Returns the finest spacing over the distance between the pairs in a direction. */
  public float nearness(int direction) {
    return (float) (side / neighbourhood.directions().get(direction).in(grid).length());
  }

  /** Returns a value for each pair times its weight, laid out as {@link Energy#couplings}. */
  public float[][] couplings(PairRow row) {
    return Parallel.map(neighbourhood.size(), direction -> weighted(direction, row))
        .toArray(float[][]::new);
  }

  private float[] weighted(int direction, PairRow row) {
    Offset offset = neighbourhood.directions().get(direction);
    Box sites = offset.sites(grid);
    float weight = weight(direction);
    float nearness = nearness(direction);
    float[] values = new float[grid.voxelCount()];
    Parallel.ranges(
        sites.size(1) * sites.size(2),
        Math.ceilDiv(SITES_PER_TASK, grid.nx()),
        (first, last) -> {
          for (int line = first; line < last; line++) {
            int from =
                grid.index(
                    sites.x0(),
                    sites.y0() + line % sites.size(1),
                    sites.z0() + line / sites.size(1));
            row.fill(values, from, from + sites.size(0), offset.step(grid), nearness);
            if (weight != 1) {
              scale(values, from, from + sites.size(0), weight);
            }
          }
        });
    return values;
  }

  private static void scale(float[] values, int from, int to, float factor) {
    for (int i = from; i < to; i++) {
      values[i] *= factor;
    }
  }

  /** Returns one of many lines that are spread evenly over a half circle or a hemisphere. */
  private static Vec3 line(int number, int dimensions) {
    double place = (number + 0.5) / LINES;
    double height = dimensions == 2 ? 0 : place;
    double angle = dimensions == 2 ? Math.PI * place : GOLDEN_ANGLE * number;
    double radius = Math.sqrt(1 - height * height);
    return new Vec3(radius * Math.cos(angle), radius * Math.sin(angle), height);
  }

  private static int nearest(List<Vec3> directions, Vec3 line) {
    int best = 0;
    for (int d = 1; d < directions.size(); d++) {
      best =
          Math.abs(directions.get(d).dot(line)) > Math.abs(directions.get(best).dot(line))
              ? d
              : best;
    }
    return best;
  }
}
