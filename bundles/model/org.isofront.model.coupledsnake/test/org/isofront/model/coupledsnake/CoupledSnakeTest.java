package org.isofront.model.coupledsnake;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.ToDoubleFunction;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Phantom;
import org.isofront.pipeline.run.Labelling;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Runner;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class CoupledSnakeTest extends ModelContract<CoupledSnake.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  CoupledSnakeTest() {
    super(new CoupledSnake(), Approach.FROM_INSIDE);
  }

  @Test
  void beatsItsFieldAloneAndItsSnakeAloneInHeavyNoise() {
    Phantom noisy = Phantom.ball(GRID, CENTRE, 36).withNoise(1.5);
    float[] depth = noisy.depth().values();
    Request request =
        Request.of(Image.of(noisy.intensity()))
            .withSeeds(Labelling.seeds(LabelMap.of(GRID, i -> depth[i] > 24 ? 1 : depth[i] < -24 ? 2 : 0)));
    Catalogue catalogue = Catalogue.fromClassPath();
    ToDoubleFunction<Pipeline> error =
        pipeline -> 1 - new Runner(catalogue).segment(pipeline, request, Observer.SILENT).segments().getFirst().mask().dice(noisy.truth());
    Pipeline coupled = catalogue.pipeline("coupled-snake");
    double both = error.applyAsDouble(coupled);
    double field = error.applyAsDouble(coupled.set("model=none").set("start=none"));
    double snake = error.applyAsDouble(catalogue.pipeline("snake"));
    System.out.println("ERR " + both + " " + field + " " + snake + " " + error.applyAsDouble(coupled.set("model.rounds=1"))+ " " + error.applyAsDouble(coupled.set("inference=none").set("field=none").set("model.rounds=1")));
    assertTrue(both < 0.05 && both < field / 2 && both < snake / 2, both + " against " + field + " and " + snake);
  }

}
