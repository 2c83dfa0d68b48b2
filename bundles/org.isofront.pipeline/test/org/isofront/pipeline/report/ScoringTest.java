package org.isofront.pipeline.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.junit.jupiter.api.Test;

/** The expected values are those of SimpleITK 2.5.5 for the same two masks. */
class ScoringTest {
  private static final Grid GRID = Grid.ofPixels(36, 30, 20).withSpacing(new Vec3(0.7, 0.9, 3));
  private static final Mask ONE = ellipsoid(new Vec3(16, 14, 9), new Vec3(11, 8, 6));

  private static Mask ellipsoid(Vec3 centre, Vec3 radii) {
    return Mask.of(
        GRID,
        i ->
            IntStream.range(0, 3)
                    .mapToDouble(axis ->
                        Math.pow(
                            (GRID.coordinate(i, axis) - centre.get(axis)) / radii.get(axis), 2))
                    .reduce(0, Double::sum)
                <= 1);
  }

  @Test
  void scoresEqualSimpleItks() {
    Mask other = ellipsoid(new Vec3(19, 16, 10), new Vec3(9, 10, 5));
    other.inside()[GRID.index(2, 3, 17)] = true;
    Map<String, Double> scores = new Scoring(Catalogue.fromClassPath()).measure(ONE, other);
    Map.of(
            "dice",
            0.66946019,
            "jaccard",
            0.50314931,
            "recall",
            0.72465315,
            "precision",
            0.62207971,
            "volume",
            4125.87,
            "hausdorff",
            13.48480626,
            "hd95",
            5.2547264,
            "assd",
            1.9078141)
        .forEach((name, value) -> assertEquals(value, scores.get(name), 1e-5, name));
  }
}
