package org.isofront.pipeline.samples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.run.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrokesTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 24})
  void strokesAgreeWithTheTruthMarkEachLargePartAndDifferByAttempt(int slices) {
    Grid grid = Grid.ofPixels(48, 24, slices);
    Mask truth =
        Mask.of(
            grid,
            i ->
                new Vec3(
                            grid.coordinate(i, 0) % 24 - 8,
                            grid.coordinate(i, 1) - 12,
                            grid.coordinate(i, 2) - slices / 2.0)
                        .length()
                    < 8.5);
    Set<String> different = new HashSet<>();
    for (int attempt = 0; attempt < 5; attempt++) {
      Marks marks = Strokes.simulate(truth, attempt).marks(Target.of(1), grid.bounds());
      assertArrayEquals(truth.inside(), marks.imposeOn(truth).inside());
      assertEquals(
          truth.count(),
          Regions.of(truth, Regions.Connectivity.FACES).touching(marks.object()).count());
      assertTrue(marks.has(Marks.BACKGROUND));
      different.add(Arrays.toString(marks.signs()));
    }
    assertEquals(5, different.size());
  }
}
