package org.isofront.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Potentials;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;

/** A linear field on one scan. Where it has many cues, a large box is read slab by slab. */
record LinearPotentials(Function<Box, Cues> cues, Lattice lattice, Weights weights, int patch)
    implements Potentials {
  private static final int VALUES_PER_SLAB = 1 << 26;

  @Override
  public ScalarMap logOdds(Box box) {
    return new ScalarMap(
        lattice.grid().crop(box),
        assemble(box, box, part -> new float[][] {weights.logOdds(part)})[0]);
  }

  @Override
  public ScalarMap boundaryCost(Box box) {
    return new ScalarMap(
        lattice.grid().crop(box),
        assemble(box, lattice.grid().bounds(), part -> new float[][] {weights.boundaryCost(part)})[
            0]);
  }

  @Override
  public Energy energy(Box box) {
    float[][] maps =
        assemble(
            box,
            box,
            part -> {
              Energy energy = weights.energy(part);
              return Columns.beside(energy.couplings(), energy.logOdds());
            });
    int directions = maps.length - 1;
    return Patches.fold(
        new Energy(
            new ScalarMap(lattice.grid().crop(box), maps[directions]),
            lattice.neighbourhood(),
            Arrays.copyOf(maps, directions)),
        patch);
  }

  /**
   * Computes maps on a box, from cues that reach one voxel beyond each slab as far as a limit
   * allows.
   */
  private float[][] assemble(Box box, Box limit, Function<Cues, float[][]> compute) {
    int axis = box.size(2) > 1 ? 2 : 1;
    int cueCount = weights.node().length + weights.edge().length;
    int thickness = Math.max(1, VALUES_PER_SLAB / cueCount / (box.voxelCount() / box.size(axis)));
    List<float[][]> slabs = new ArrayList<>();
    for (int at = box.start(axis); at < box.end(axis); at += thickness) {
      int first = at;
      Box slab =
          box.intersect(
              Box.of(a -> a == axis ? first : 0, a -> a == axis ? first + thickness : box.end(a)));
      Box wider = slab.grow(_ -> 1).intersect(limit);
      Grid grid = lattice.grid().crop(wider);
      slabs.add(
          Arrays.stream(compute.apply(cues.apply(wider)))
              .map(map -> new ScalarMap(grid, map).crop(slab.relativeTo(wider)).values())
              .toArray(float[][]::new));
    }
    return slabs.size() == 1 ? slabs.getFirst() : Columns.stack(slabs);
  }
}
