package org.isofront.fields;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Neighbourhood.Offset;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.IntList;

/** Sites that are blocks of voxels, as near to cubes in the world as the spacing allows. */
public final class Patches {
  /** The help for a parameter that gives their side. */
  public static final String HELP =
      "The side of a site. Higher is faster, and gives a coarser outline.";

  private final Grid voxels;
  private final int[] sides = new int[3];
  private final Grid grid;

  /**
   * Tiles a grid from its first corner, with a side counted in the finest spacing. The last patches
   * may overhang.
   */
  public Patches(Grid voxels, int side) {
    this.voxels = voxels;
    Arrays.setAll(
        sides,
        axis ->
            Math.clamp(
                Math.round(side * voxels.finestSpacing() / voxels.spacing().get(axis)),
                1,
                voxels.size(axis)));
    grid =
        new Grid(
            Math.ceilDiv(voxels.nx(), sides[0]),
            Math.ceilDiv(voxels.ny(), sides[1]),
            Math.ceilDiv(voxels.nz(), sides[2]),
            Vec3.of(axis -> sides[axis] * voxels.spacing().get(axis)),
            voxels.world(Vec3.of(axis -> (sides[axis] - 1) / 2.0)),
            voxels.direction(),
            voxels.unit());
  }

  public Grid grid() {
    return grid;
  }

  /** Returns the patches that share a voxel with a box. */
  public Box covering(Box box) {
    return Box.of(
        axis -> box.start(axis) / sides[axis], axis -> Math.ceilDiv(box.end(axis), sides[axis]));
  }

  /** Returns the index of the voxel at the centre of each patch in a box of them. */
  public int[] centres(Box patches) {
    int[][] places = new int[3][];
    Arrays.setAll(
        places,
        axis ->
            IntStream.range(patches.start(axis), patches.end(axis))
                .map(patch ->
                    voxels.stride(axis)
                        * Math.min(voxels.size(axis) - 1, patch * sides[axis] + sides[axis] / 2))
                .toArray());
    IntList centres = new IntList();
    for (int z : places[2]) {
      for (int y : places[1]) {
        for (int x : places[0]) {
          centres.add(x + y + z);
        }
      }
    }
    return centres.toArray();
  }

  /**
   * Returns the energy of a field over voxels, for labels that are constant on each patch, per
   * voxel of a patch.
   */
  public static Energy fold(Energy energy, int side) {
    return side == 1 ? energy : new Patches(energy.grid(), side).fold(energy);
  }

  private Energy fold(Energy energy) {
    float share = 1f / (sides[0] * sides[1] * sides[2]);
    List<Offset> directions = energy.neighbourhood().directions();
    float[] logOdds = new float[grid.voxelCount()];
    float[][] couplings = new float[directions.size()][logOdds.length];
    int[] patches = IntStream.range(0, voxels.voxelCount()).map(this::patchOf).toArray();
    int[] steps = energy.steps();
    for (int i = 0; i < patches.length; i++) {
      logOdds[patches[i]] += share * energy.logOdds()[i];
      for (int d = 0; d < steps.length; d++) {
        if (energy.couplings()[d][i] != 0 && patches[i] != patches[i + steps[d]]) {
          int first = Math.min(patches[i], patches[i + steps[d]]);
          int second = Math.max(patches[i], patches[i + steps[d]]);
          couplings[directions.indexOf(between(first, second))][first] +=
              share * energy.couplings()[d][i];
        }
      }
    }
    return new Energy(new ScalarMap(grid, logOdds), energy.neighbourhood(), couplings);
  }

  private int patchOf(int voxel) {
    return grid.index(
        voxels.coordinate(voxel, 0) / sides[0],
        voxels.coordinate(voxel, 1) / sides[1],
        voxels.coordinate(voxel, 2) / sides[2]);
  }

  private Offset between(int first, int second) {
    IntUnaryOperator along = axis -> grid.coordinate(second, axis) - grid.coordinate(first, axis);
    return new Offset(along.applyAsInt(0), along.applyAsInt(1), along.applyAsInt(2));
  }
}
