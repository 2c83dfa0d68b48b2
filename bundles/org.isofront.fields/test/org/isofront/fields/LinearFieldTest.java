package org.isofront.fields;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.Settings;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.Solution;
import org.isofront.contract.Observed;
import org.isofront.field.associative.AssociativeCrf;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.inference.graphcut.GraphCut;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinearFieldTest {
  private static final AssociativeCrf FIELD = new AssociativeCrf();
  private static final Grid PLANE = Grid.ofPixels(64, 64, 1);
  private static final Mask DISC = Mask.of(PLANE, i -> Math.hypot(i % 64 - 30, i / 64 - 33) < 18);

  private static Solution cut(Energy energy) {
    return new GraphCut().solve(energy, new Service.None(), Progress.NONE);
  }

  private static Observed noisyDisc(int seed) {
    RandomGenerator random = new SplittableRandom(seed);
    return Observed.of(
        ScalarMap.of(PLANE, i -> random.nextGaussian(DISC.inside()[i] ? 1 : -1, 1.3)),
        columns -> columns[0]);
  }

  private static Potentials potentials(
      Observation seen, List<Example> examples, String... changes) {
    AssociativeCrf.Settings settings = Settings.of(FIELD, changes);
    return FIELD.potentials(
        seen,
        FIELD.train(examples, LinearFieldTest::cut, settings, Progress.NONE),
        settings,
        Progress.NONE);
  }

  private static Potentials flat(Grid grid, String... changes) {
    return potentials(
        Observed.of(ScalarMap.filled(grid, 0.25f), columns -> columns[0]), List.of(), changes);
  }

  private static double rise(Energy energy, Mask labels) {
    return (energy.of(labels) - energy.of(new Mask(labels.grid()))) * labels.grid().voxelVolume();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 12})
  void discreteAndContinuousEnergiesAgreeOnABox(int slices) {
    Grid grid = Grid.ofPixels(14, 13, slices).withSpacing(new Vec3(0.5, 0.8, 2));
    Box box = new Box(3, 2, slices / 4, 9, 9, slices / 4 + Math.min(slices, 5));
    Mask labels =
        Mask.of(
            grid,
            i -> box.contains(grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2)));
    double outline =
        IntStream.range(0, grid.dimensions())
            .mapToDouble(axis -> 2 * labels.volume() / (box.size(axis) * grid.spacing().get(axis)))
            .sum();
    Potentials field = flat(grid);
    double obliqueFactor = slices == 1 ? 4 / Math.PI : 1.5;
    double continuous =
        -field.logOdds(box).values()[0] * labels.volume()
            + field.boundaryCost(box).values()[0] / obliqueFactor * outline;
    assertEquals(continuous, rise(field.energy(grid.bounds()), labels), 1e-3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"faces", "corners"})
  void discreteAndContinuousEnergiesAgreeOnABall(String neighbours) {
    Grid grid = Grid.ofPixels(50, 50, 26).withSpacing(new Vec3(0.5, 0.5, 1));
    Mask ball =
        Mask.of(
            grid,
            i ->
                grid.world(Vec3.of(axis -> grid.coordinate(i, axis)))
                        .minus(Vec3.ONES.times(12.3))
                        .length()
                    < 10);
    Potentials field = flat(grid, "neighbours=" + neighbours);
    double outline = field.boundaryCost(grid.bounds()).values()[0] * 4 * Math.PI * 100;
    assertEquals(
        outline, rise(field.energy(grid.bounds()), ball) + 0.25 * ball.volume(), 0.02 * outline);
  }

  @ParameterizedTest
  @ValueSource(strings = {"features=classifier", "features=all", "neighbours=corners"})
  void trainedFieldCleansUpANoisyClassifier(String change) {
    List<Example> examples =
        List.of(noisyDisc(1).labelled(Marks.of(DISC)), noisyDisc(2).labelled(Marks.of(DISC)));
    assertTrue(noisyDisc(3).logOdds(PLANE.bounds()).orElseThrow().above(0).dice(DISC) < 0.7);
    assertTrue(
        cut(potentials(noisyDisc(3), examples, change).energy(PLANE.bounds())).labels().dice(DISC)
            > 0.96);
  }

  @Test
  void strokesLeaveTheClassifierAsItIsAndTeachAFieldThatHasNone() {
    Marks strokes =
        Marks.of(PLANE, i -> i / 64 == 2 ? -1 : i / 64 == 33 && Math.abs(i % 64 - 30) < 16 ? 1 : 0);
    Observed seen = noisyDisc(1);
    assertArrayEquals(
        seen.scan().channel(0).values(),
        potentials(seen, List.of(seen.labelled(strokes))).logOdds(PLANE.bounds()).values());
    Observed bare = new Observed(seen.scan(), Optional.empty());
    assertTrue(
        cut(potentials(bare, List.of(bare.labelled(strokes))).energy(PLANE.bounds()))
                .labels()
                .dice(DISC)
            > 0.8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"faces", "corners"})
  void patchesKeepTheEnergyOfLabelsThatAreConstantOnThem(String neighbours) {
    Energy voxels =
        potentials(noisyDisc(1), List.of(), "neighbours=" + neighbours).energy(PLANE.bounds());
    Energy patches = Patches.fold(voxels, 5);
    Mask labels = Mask.of(patches.grid(), i -> i % 3 == 0);
    assertEquals(
        rise(voxels, Mask.of(PLANE, i -> labels.get(i % 64 / 5, i / 64 / 5, 0))),
        rise(patches, labels),
        0.01);
  }
}
