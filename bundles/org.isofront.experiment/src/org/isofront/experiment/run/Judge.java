package org.isofront.experiment.run;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.isofront.api.Kind;
import org.isofront.api.metric.Metric;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.report.Scoring;

/** The metrics of an experiment, and the outcomes that they have scored. */
final class Judge {
  private final Store store;
  private final List<Metric.Score> scores;
  private final Scoring scoring;
  private final Map<String, String> versions = new TreeMap<>();
  private final String key;

  Judge(List<String> names, Catalogue catalogue, Store store) {
    this.store = store;
    List<Metric.Score> all = new Scoring(catalogue).scores();
    scores =
        names.stream()
            .map(name ->
                all.stream()
                    .filter(score -> score.name().equals(name))
                    .findFirst()
                    .orElseThrow(() ->
                        new InputException(
                            "no installed metric gives \""
                                + name
                                + "\"; choose from "
                                + all.stream()
                                    .map(Metric.Score::name)
                                    .collect(Collectors.joining(", ")))))
            .toList();
    if (scores.isEmpty() || scores.getFirst().better() == Metric.Better.NEITHER) {
      throw new InputException(
          "the first metric ranks the results, so it must be one that can be better or worse; put such a one first");
    }
    List<Metric> metrics =
        catalogue.services(Metric.class).stream()
            .filter(metric -> !Collections.disjoint(metric.scores(), scores))
            .toList();
    scoring = new Scoring(metrics);
    catalogue.entries(Kind.METRIC).stream()
        .filter(entry -> metrics.stream().anyMatch(entry.service()::equals))
        .forEach(entry -> versions.put("metric/" + entry.id(), entry.version()));
    key = Digests.key(versions);
  }

  List<Metric.Score> scores() {
    return scores;
  }

  Map<String, String> versions() {
    return versions;
  }

  String key(Run run) {
    return key + run.member().truthKey();
  }

  /**
   * Returns a run's outcome, if it has been scored against the present truth by the present
   * metrics.
   */
  Optional<Outcome> outcome(Run run) {
    return store.find(run.key(), key(run));
  }

  Outcome score(Run run, Outcome made, Mask result, Mask truth) {
    Grid grid = truth.grid();
    return new Outcome(
        made.status(),
        "",
        scoring.measure(result, truth),
        made.figures(),
        Scoring.emptiness(result, truth),
        grid.unit().symbol(),
        grid.dimensions(),
        key(run));
  }
}
