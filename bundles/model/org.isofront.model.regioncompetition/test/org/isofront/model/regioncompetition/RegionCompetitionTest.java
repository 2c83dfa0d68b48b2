package org.isofront.model.regioncompetition;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Speckle;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class RegionCompetitionTest extends ModelContract<RegionCompetition.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  RegionCompetitionTest() {
    super(new RegionCompetition(), Approach.FROM_INSIDE);
  }

  @Test
  void findsASpeckledRegionThatHasNoEdges() {
    Phantom speckled = Speckle.of(Phantom.ball(GRID, CENTRE, 38), 1.5);
    Scene scene = Scene.of(speckled.scan(), speckled.grown(-22));
    double dice = Outcome.of(new RegionCompetition(), scene).dice(speckled);
    assertTrue(dice > 0.95, "Dice is " + dice);
  }

  private static Mask twoSeeds() {
    return Phantom.of(GRID, p -> 5 - Math.hypot(Math.abs(p.x() - 64) - 22, p.y() - 64)).truth();
  }

  @Test
  void regionsThatAreAlikeMerge() {
    Phantom disc = Phantom.ball(GRID, CENTRE, 40);
    Outcome outcome = Outcome.of(new RegionCompetition(), Scene.of(disc.scan(), twoSeeds()));
    assertEquals(1, outcome.evolution().front().curves().size());
    assertTrue(outcome.dice(disc) > 0.98);
  }

  @Test
  void regionsThatDifferSettleTheirCommonBoundary() {
    Phantom disc =
        Phantom.ball(GRID, CENTRE, 40)
            .shaded((p, value) -> value + (p.x() > 74.5 && value > 0.5 ? 0.4 : 0));
    Outcome outcome = Outcome.of(new RegionCompetition(), Scene.of(disc.scan(), twoSeeds()));
    List<DoubleSummaryStatistics> columns =
        outcome.evolution().front().curves().stream()
            .map(curve -> curve.points().stream().mapToDouble(Vec3::x).summaryStatistics())
            .toList();
    assertEquals(2, columns.size());
    assertEquals(74.5, columns.getFirst().getMax(), 1);
    assertEquals(74.5, columns.getLast().getMin(), 1);
    assertTrue(outcome.dice(disc) > 0.98);
  }
}
