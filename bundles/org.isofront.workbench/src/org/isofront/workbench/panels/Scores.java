package org.isofront.workbench.panels;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Widget;
import org.isofront.api.Kind;
import org.isofront.api.metric.Metric;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.report.Scoring;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Installed;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.OpenCase;

/** Scores the results of the open case against its truth, in the background and once each. */
final class Scores {
  private final Bench bench;
  private final Tasks.Lane lane;
  private final Value<Map<Question, Answer>> answers;

  /** The scores of each object by their headings, such as "hd95 (mm)". */
  record Answer(List<Map<String, Double>> objects) {
    /** Returns the mean over the objects, which is undefined if one of them is. */
    double mean(String heading) {
      return objects.stream()
          .mapToDouble(scores -> scores.getOrDefault(heading, Double.NaN))
          .average()
          .orElse(Double.NaN);
    }
  }

  private record Question(
      Finding finding,
      List<Target> references,
      SparseLabels truth,
      List<Installed.Method> metrics) {}

  Scores(Widget owner, Bench bench) {
    this.bench = bench;
    lane = bench.tasks.lane("Scoring");
    answers = bench.changes.value(Map.of());
    bench.watch(
        owner,
        () ->
            bench.work().stream()
                .flatMap(work -> work.findings().stream())
                .flatMap(found -> question(found).stream())
                .toList(),
        this::answer);
  }

  Optional<Answer> of(Finding finding) {
    return question(finding).map(answers.get()::get);
  }

  private Optional<Question> question(Finding finding) {
    return bench
        .open
        .get()
        .flatMap(OpenCase::truth)
        .map(truth ->
            new Question(
                finding,
                bench.study.get().references(finding, bench.open.get().orElseThrow()),
                truth,
                bench.installed.get().methods(Kind.METRIC)));
  }

  private void answer(List<Question> questions) {
    lane.run(
        () ->
            questions.stream()
                .collect(
                    Collectors.toMap(
                        question -> question,
                        question ->
                            Optional.ofNullable(answers.get().get(question))
                                .orElseGet(() -> score(question)))),
        answers::set);
  }

  /**
   * Works in the box around both masks, with a margin so that its sides are no part of a surface.
   */
  private Answer score(Question question) {
    Scoring scoring = new Scoring(bench.catalogue);
    Grid grid = question.truth().grid();
    Finding finding = question.finding();
    Box box =
        question
            .truth()
            .bounds()
            .union(finding.labels().bounds())
            .grow(_ -> 2)
            .intersect(grid.bounds());
    LabelMap truth = question.truth().crop(box);
    List<Map<String, Double>> objects = new ArrayList<>();
    for (int object = 0; object < finding.targets().size(); object++) {
      Map<String, Double> values =
          scoring.measure(
              finding.mask(finding.targets().get(object), box),
              question.references().get(object).in(truth));
      Map<String, Double> named = new LinkedHashMap<>();
      scoring.scores().stream()
          .filter(score -> score.better() != Metric.Better.NEITHER)
          .forEach(score ->
              named.put(heading(score, grid), values.getOrDefault(score.name(), Double.NaN)));
      objects.add(named);
    }
    return new Answer(objects);
  }

  private static String heading(Metric.Score score, Grid grid) {
    String name = score.name().substring(0, 1).toUpperCase(Locale.ROOT) + score.name().substring(1);
    return score.dimension() == 0
        ? name
        : name + " (" + Scoring.unit(score.dimension(), grid) + ")";
  }
}
