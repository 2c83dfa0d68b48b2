package org.isofront.experiment.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.isofront.api.Settings;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.experiment.Protocol;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Stage;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Placement;
import org.isofront.pipeline.run.Request;

/** One energy with one start, which every solver is handed as it is. */
final class FrozenField {
  private final Energy energy;

  FrozenField(Energy field, Protocol.FirstLabels start, int seed) {
    Marks first =
        switch (start) {
          case FIELD -> field.first();
          case LIKELIEST -> Marks.of(new ScalarMap(field.grid(), field.logOdds()).above(0));
          case RANDOM -> {
            int[] coins = new Random(seed).ints(field.grid().voxelCount(), 0, 2).toArray();
            yield Marks.of(field.grid(), site -> 2 * coins[site] - 1);
          }
        };
    energy =
        new Energy(
            field.grid(),
            field.neighbourhood(),
            field.logOdds(),
            field.couplings(),
            field.clamps(),
            field.clamps().over(first));
  }

  /** Returns a solver's labels, untidied, with their energy and the time of the solver alone. */
  @SuppressWarnings("unchecked") // The solver is given its own settings.
  Bench.Made solve(Catalogue catalogue, Stage stage, Request request, Stopwatch watch) {
    Inference<Record> solver =
        (Inference<Record>) catalogue.require(stage.kind(), stage.name()).service();
    Record settings =
        Settings.parse(
            Settings.typeOf(solver),
            stage.parameters(),
            file -> Optional.of(new ImageFiles(catalogue).read(Path.of(file))));
    double before = watch.seconds();
    Solution solution = solver.solve(energy, settings, watch);
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put(Outcome.SECONDS, watch.seconds() - before);
    figures.put("iterations", (double) solution.iterations());
    figures.put(Outcome.ENERGY, energy.of(solution.labels()));
    return new Bench.Made(
        Placement.onto(solution.labels(), request.image().grid()),
        Outcome.unscored(solution.status().text(), figures));
  }
}
