package org.isofront.workbench.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.isofront.pipeline.io.PaintedLabels;
import org.isofront.pipeline.run.Target;

/**
 * All that is saved together.
 *
 * @param truthObject the labels of a truth that a single object is scored against, such as "any" or
 *     "1+4"; if empty, each object is scored against its own
 */
public record Study(List<StudyCase> cases, Recipe recipe, String truthObject) {
  public Study {
    if (!truthObject.isEmpty()) {
      Objects.requireNonNull(Target.parse(truthObject));
    }
  }

  public Study(Recipe recipe) {
    this(List.of(), recipe, "");
  }

  public Optional<StudyCase> find(CaseFiles files) {
    return cases.stream().filter(known -> known.files().equals(files)).findFirst();
  }

  /** Adds the cases that are not yet here. */
  public Study adding(List<StudyCase> more) {
    Map<CaseFiles, StudyCase> all = new LinkedHashMap<>();
    Stream.concat(cases.stream(), more.stream()).forEach(any -> all.putIfAbsent(any.files(), any));
    return new Study(List.copyOf(all.values()), recipe, truthObject);
  }

  public Study changing(CaseFiles files, UnaryOperator<StudyCase> change) {
    return new Study(
        cases.stream()
            .map(known -> known.files().equals(files) ? change.apply(known) : known)
            .toList(),
        recipe,
        truthObject);
  }

  public Study without(CaseFiles files) {
    return new Study(
        cases.stream().filter(known -> !known.files().equals(files)).toList(), recipe, truthObject);
  }

  public Study with(Recipe changed) {
    return new Study(cases, changed, truthObject);
  }

  public Study scoring(String labels) {
    return new Study(cases, recipe, labels);
  }

  /**
   * Returns a result's objects, each with the labels of the truth that it should match. A truth of
   * 0 and 255 is a picture of one object, whatever its number, and so is any that {@code evaluate}
   * takes for one.
   */
  public List<Target> references(Finding finding, OpenCase open) {
    List<Integer> wanted =
        open.truth().map(truth -> List.copyOf(truth.counts().keySet())).orElse(List.of());
    List<Integer> found = finding.targets().stream().map(Target::value).toList();
    boolean painted =
        wanted.equals(List.of(255)) || PaintedLabels.nameOneObject(List.of(found, wanted));
    String labels = truthObject.isEmpty() && painted ? "any" : truthObject;
    if (labels.isEmpty() || finding.targets().size() != 1) {
      return finding.targets();
    }
    Target own = finding.targets().getFirst();
    return List.of(new Target(own.name(), own.value(), Target.parse(labels).labels()));
  }
}
