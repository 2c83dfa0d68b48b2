package org.isofront.workbench.bench;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.isofront.api.field.Observation;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Target;
import org.isofront.workbench.study.FeatureList;

/** Follows a run until it has reached its features, and copies one of them. */
final class FeatureProbe implements Observer {
  private static final int TILE_ROWS = 64;

  private final FeatureList list;
  private final String name;
  private Optional<ScalarMap> found = Optional.empty();

  FeatureProbe(FeatureList list, String name) {
    this.list = list;
    this.name = name;
  }

  ScalarMap compute(Runner runner, Image image) {
    try {
      list.recipe().segment(runner, list.marking().request(image), this);
    } catch (CancellationException ended) {
      return found.orElseThrow(() -> ended);
    }
    return found.orElseThrow(
        () -> new InputException("the methods have changed since this result; run again"));
  }

  @Override
  public void observed(Target target, Observation observation) {
    Grid grid = observation.scan().grid();
    if (grid.equals(list.grid()) && observation.features().names().equals(list.names())) {
      ScalarMap map = new ScalarMap(grid);
      for (int z = 0; z < grid.nz(); z++) {
        for (int y = 0; y < grid.ny(); y += TILE_ROWS) {
          Box tile = new Box(0, y, z, grid.nx(), Math.min(grid.ny(), y + TILE_ROWS), z + 1);
          tile.copy(
              observation.features().read(tile)[list.names().indexOf(name)],
              grid.bounds(),
              map.values());
        }
      }
      found = Optional.of(map);
      throw new CancellationException("the feature was found");
    }
  }
}
