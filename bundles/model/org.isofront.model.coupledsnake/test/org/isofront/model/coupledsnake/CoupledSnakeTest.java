package org.isofront.model.coupledsnake;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class CoupledSnakeTest extends ModelContract<CoupledSnake.Settings> {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final int DRAWS = 2;
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  CoupledSnakeTest() {
    super(new CoupledSnake(), Approach.FROM_INSIDE);
  }

  @Test
  void beatsItsFieldAloneAndItsSnakeAloneInHeavyNoise() {
    Pipeline coupled = CATALOGUE.pipeline("coupled-snake").set("start=mask");
    double both = error(coupled);
    double field = error(coupled.set("model=none").set("start=none"));
    double snake = error(coupled.set("inference=none").set("field=none").set("model.rounds=1"));
    assertTrue(both < 0.03 && both < field && both < snake, both + ", " + field + ", " + snake);
    assertTrue(both < error(CATALOGUE.pipeline("snake").set("start=mask")) / 5);
  }

  /** Returns the mean of 1 − Dice over some draws of noise that is 1.5 times the contrast. */
  private static double error(Pipeline pipeline) {
    Phantom disc = Phantom.clean(GRID, p -> 36 - p.minus(CENTRE).length());
    float[] depth = disc.depth().values();
    Labelling seeds =
        Labelling.seeds(LabelMap.of(GRID, i -> depth[i] > 24 ? 1 : depth[i] < -24 ? 2 : 0));
    double sum = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      Random random = new Random(draw);
      Image image = Image.of(disc.mapped(value -> value + 1.5 * random.nextGaussian()).intensity());
      Result result =
          new Runner(CATALOGUE)
              .segment(pipeline, Request.of(image).withSeeds(seeds), Observer.SILENT);
      sum += 1 - result.segments().getFirst().mask().dice(disc.truth());
    }
    return sum / DRAWS;
  }
}
