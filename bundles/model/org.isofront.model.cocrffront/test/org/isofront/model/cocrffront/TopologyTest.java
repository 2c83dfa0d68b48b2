package org.isofront.model.cocrffront;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

/**
 * A row of 14 pixels, of which the first 3 are the model, with an edge in it and one at pixel 9.
 */
class TopologyTest {
  private static final Grid ROW = Grid.ofPixels(14, 1, 1);
  private static final Shell SHELL = new Shell(ROW.bounds(), ScalarMap.of(ROW, x -> 2.5 - x), 10);
  private static final Mask EDGES = Mask.of(ROW, x -> x == 1 || x == 9);

  private static Topology topology(float probability) {
    return Topology.of(SHELL, EDGES, ScalarMap.filled(ROW, probability), 0.9);
  }

  @Test
  void theMapAddsTheDistanceFromTheEdgesOutsideTheModel() {
    assertEquals(1.5 + 8, topology(0.7f).distance(1));
    assertEquals(-2.5 + 4, topology(0.7f).distance(5));
    assertEquals(-6.5, topology(0.7f).distance(9));
  }

  @Test
  void theRegionReachesHalfwayToTheEdge() {
    assertArrayEquals(Mask.of(ROW, x -> x <= 5).inside(), topology(0.7f).region(false).inside());
  }

  @Test
  void aConfidentFieldPassesTheEdgeAsFarAsTheCap() {
    assertArrayEquals(Mask.of(ROW, x -> x <= 12).inside(), topology(0.95f).region(false).inside());
  }

  @Test
  void theShadowBeginsAMarginBehindTheEdge() {
    Shadow shadow = new Shadow(SHELL.depth(), Mask.of(ROW, x -> x == 9), 2);
    assertArrayEquals(Mask.of(ROW, x -> x >= 12).inside(), Mask.of(ROW, shadow::covers).inside());
  }
}
