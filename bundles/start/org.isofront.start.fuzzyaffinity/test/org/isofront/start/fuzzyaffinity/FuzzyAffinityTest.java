package org.isofront.start.fuzzyaffinity;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.model.Start;
import org.isofront.contract.Phantom;
import org.isofront.contract.StartContract;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The contract, and that connection counts and not likeness alone. */
class FuzzyAffinityTest extends StartContract<FuzzyAffinity.Settings> {
  FuzzyAffinityTest() {
    super(new FuzzyAffinity());
  }

  @Test
  void takesTheRegionAroundASeedAndNotALookAlike() {
    Grid grid = Grid.ofPixels(100, 50, 1);
    Phantom two = Phantom.of(grid, p -> 20 - Math.hypot(Math.abs(p.x() - 50) - 23, p.y() - 25));
    Scan scan = two.scan().withSeeds(Marks.of(grid, i -> i == grid.index(20, 20, 0) ? 1 : 0));
    Mask region =
        new FuzzyAffinity()
            .shape(
                new Start.Hints(scan, Optional.empty(), Optional::empty), settings, Progress.NONE)
            .mask();
    assertTrue(region.dice(Phantom.ball(grid, new Vec3(27, 25, 0), 20).truth()) > 0.92);
    assertTrue(region.bounds().x1() < 50);
  }
}
