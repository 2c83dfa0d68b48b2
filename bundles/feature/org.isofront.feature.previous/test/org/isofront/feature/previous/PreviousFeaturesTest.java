package org.isofront.feature.previous;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class PreviousFeaturesTest {
  private static final Grid GRID = Grid.ofPixels(100, 80, 1);
  private static final Phantom DISC = Phantom.ball(GRID, new Vec3(50, 40, 0), 25);

  @Test
  void theFrameAndTheNormalAreThoseOfThePreviousDisc() {
    Map<String, Float> onTheOutline = read(DISC.depth(), 75, 40);
    assertEquals(1, onTheOutline.get("object radius"), 0.02);
    assertEquals(2, onTheOutline.get("object x"), 0.04);
    assertEquals(-1, onTheOutline.get("previous normal x"), 0.02);
    assertTrue(
        onTheOutline.get("channel 1, 4 inward") > 0
            && onTheOutline.get("channel 1, 4 outward") < 0);
  }

  @Test
  void theEllipseAndTheGeodesicsFollowTheImageWhereThePreviousResultFellShort() {
    Map<String, Float> missed = read(DISC.depth().map(depth -> depth - 4), 72, 40);
    assertEquals(3, missed.get("depth in the nearby ellipse"), 1);
    assertTrue(missed.get("previous distance") < 0 && missed.get("pass ratio") > 0);
  }

  @Test
  void anEmptyOrFullPreviousResultGivesFiniteValues() {
    for (float logOdds : new float[] {-9, 9}) {
      read(ScalarMap.filled(GRID, logOdds), 3, 3)
          .forEach((name, value) -> assertTrue(Float.isFinite(value), name));
    }
  }

  private static Map<String, Float> read(ScalarMap previous, int x, int y) {
    PreviousFeatures features = new PreviousFeatures();
    FeatureSource source =
        features.prepare(DISC.scan().withPrevious(previous), State.EMPTY, Settings.of(features));
    List<String> names =
        source.groups().stream().flatMap(group -> group.features().stream()).toList();
    float[][] columns = new float[names.size()][1];
    source.read(Voxels.of(GRID, new int[] {GRID.index(x, y, 0)}), columns);
    return IntStream.range(0, names.size())
        .boxed()
        .collect(Collectors.toMap(names::get, k -> columns[k][0]));
  }
}
