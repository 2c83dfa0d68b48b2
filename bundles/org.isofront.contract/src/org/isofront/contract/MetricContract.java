package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.isofront.api.Service;
import org.isofront.api.metric.Metric;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** What tables and reports expect of every metric. */
public abstract class MetricContract extends ServiceContract<Service.None> {
  private final Metric metric;

  protected MetricContract(Metric metric) {
    super(metric);
    this.metric = metric;
  }

  @Test
  public void thereIsAValueForEachScoreEvenOfEmptyMasks() {
    List<Mask> masks = List.of(disc().truth(), new Mask(disc().grid()));
    for (Mask result : masks) {
      for (Mask truth : masks) {
        assertEquals(metric.scores().size(), metric.measure(result, truth).length);
      }
    }
  }

  @Test
  public void noResultScoresBetterThanTheTruth() {
    for (Phantom phantom : phantoms()) {
      double[] perfect = metric.measure(phantom.truth(), phantom.truth());
      for (Mask wrong : List.of(phantom.grown(-3), phantom.grown(3))) {
        double[] values = metric.measure(wrong, phantom.truth());
        for (int i = 0; i < values.length; i++) {
          Metric.Score score = metric.scores().get(i);
          assertFalse(
              score.better() == Metric.Better.HIGHER && values[i] > perfect[i], score.name());
          assertFalse(
              score.better() == Metric.Better.LOWER && values[i] < perfect[i], score.name());
        }
      }
    }
  }

  @Test
  public void eachScoreScalesWithTheVoxelsAsItsDimensionSays() {
    double[] small = measureInVoxelsOf(1);
    double[] large = measureInVoxelsOf(2);
    for (int i = 0; i < small.length; i++) {
      Metric.Score score = metric.scores().get(i);
      assertEquals(
          small[i] * Math.pow(2, score.dimension()),
          large[i],
          1e-4 * Math.abs(large[i]),
          score.name());
    }
  }

  private double[] measureInVoxelsOf(double side) {
    Phantom ball = Phantom.ball(Grid.ofPixels(24, 24, 24), new Vec3(12, 12, 12), 8);
    Grid grid = ball.grid().withSpacing(Vec3.ONES.times(side));
    return metric.measure(
        new Mask(grid, ball.grown(-2).inside()), new Mask(grid, ball.truth().inside()));
  }
}
