package org.isofront.workbench.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The marks and results of one case.
 *
 * @param past earlier markings, the latest last
 * @param future markings that were undone, the latest last
 * @param picked the ids of the results that are shown
 */
public record Work(
    Marking marking,
    List<Marking> past,
    List<Marking> future,
    List<Finding> originals,
    List<String> picked) {
  /** The most results that are shown side by side. */
  public static final int MOST_PICKED = 4;

  public static Work of(Marking marking) {
    return new Work(marking, List.of(), List.of(), List.of(), List.of());
  }

  /** Returns every result, each followed by its corrected copy. */
  public List<Finding> findings() {
    return originals.stream()
        .flatMap(found ->
            Stream.concat(
                Stream.of(found), Stream.ofNullable(marking.corrections().get(found.number()))))
        .toList();
  }

  /** Returns the results that are shown. An original stands in for a correction that was undone. */
  public List<Finding> shown() {
    List<Finding> all = findings();
    return picked.stream()
        .flatMap(id ->
            all.stream()
                .filter(found -> id.equals(found.id()) || id.equals(found.id() + "c"))
                .reduce((_, later) -> later)
                .stream())
        .distinct()
        .toList();
  }

  /** Returns the result that is shown, if it is shown alone. */
  public Optional<Finding> single() {
    List<Finding> shown = shown();
    return shown.size() == 1 ? Optional.of(shown.getFirst()) : Optional.empty();
  }

  public Finding original(Finding finding) {
    return originals.stream()
        .filter(found -> found.number() == finding.number())
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether nothing is drawn and nothing was found. */
  public boolean isBlank() {
    return originals.isEmpty()
        && marking.seeds().isEmpty()
        && marking.start().isEmpty()
        && marking.curves().isEmpty();
  }

  /** Begins a step of undo. */
  public Work checkpoint() {
    return new Work(marking, plus(past, marking), List.of(), originals, picked);
  }

  /** Changes the marks within the present step of undo. */
  public Work with(Marking changed) {
    return new Work(changed, past, future, originals, picked);
  }

  /** Adds a result under the next number, and shows it alone. */
  public Work with(Finding finding) {
    int highest =
        Stream.of(List.of(marking), past, future)
            .flatMap(List::stream)
            .flatMap(any -> any.corrections().keySet().stream())
            .reduce(originals.isEmpty() ? 0 : originals.getLast().number(), Math::max);
    Finding numbered = finding.numbered(highest + 1);
    return new Work(marking, past, future, plus(originals, numbered), List.of(numbered.id()));
  }

  /** Removes a result with its correction, or a correction alone. */
  public Work without(Finding finding) {
    return finding.corrected()
        ? checkpoint().with(marking.withoutCorrection(finding.number()))
        : new Work(
            marking.withoutCorrection(finding.number()),
            past,
            future,
            originals.stream().filter(found -> found != finding).toList(),
            picked);
  }

  public Work picking(List<Finding> findings) {
    return new Work(
        marking,
        past,
        future,
        originals,
        findings.stream().map(Finding::id).limit(MOST_PICKED).toList());
  }

  public Work undone() {
    return new Work(
        past.getLast(), past.subList(0, past.size() - 1), plus(future, marking), originals, picked);
  }

  public Work redone() {
    return new Work(
        future.getLast(),
        plus(past, marking),
        future.subList(0, future.size() - 1),
        originals,
        picked);
  }

  private static <T> List<T> plus(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
