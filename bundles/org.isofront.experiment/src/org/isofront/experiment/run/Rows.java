package org.isofront.experiment.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Reads the table of results from the store. */
final class Rows {
  private static final Outcome LOST =
      Outcome.failure("the runner gave no result; run the experiment again", "");

  private Rows() {}

  /** Returns the rows of the runs that have ended, and perhaps of the others as failures. */
  static List<Row> of(List<Cell> cells, Store store, Judge judge, boolean all) {
    Map<String, Double> lowest = new HashMap<>();
    List<Optional<Outcome>> outcomes =
        cells.stream().map(cell -> cell.run().flatMap(judge::outcome)).toList();
    for (int i = 0; i < cells.size(); i++) {
      Optional<Run> run = cells.get(i).run();
      outcomes
          .get(i)
          .filter(outcome -> !outcome.failed())
          .ifPresent(outcome ->
              run.flatMap(Run::frozenField)
                  .ifPresent(
                      field -> lowest.merge(field, outcome.figure(Outcome.ENERGY), Math::min)));
    }
    return IntStream.range(0, cells.size())
        .filter(i -> all || outcomes.get(i).isPresent())
        .mapToObj(i -> row(cells.get(i), outcomes.get(i).orElse(LOST), store, lowest))
        .toList();
  }

  private static Row row(Cell cell, Outcome outcome, Store store, Map<String, Double> lowest) {
    Run run = cell.run().orElse(cell.typical());
    String chosen =
        cell.choice().best().stream()
            .mapToObj(best ->
                Variant.text(cell.variant().candidates().get(best), UnaryOperator.identity()))
            .findFirst()
            .orElse("");
    double training =
        run.training()
            .flatMap(learned -> store.find(learned.key()))
            .map(ended -> ended.figure(Outcome.SECONDS))
            .orElse(Double.NaN);
    double excess =
        outcome.figure(Outcome.ENERGY) - run.frozenField().map(lowest::get).orElse(Double.NaN);
    return new Row(
        cell.data(),
        run.target(),
        cell.variant(),
        run.member(),
        cell.fold() + 1,
        cell.repeat() + 1,
        chosen,
        outcome,
        store.mask(run.key()),
        training,
        excess);
  }
}
