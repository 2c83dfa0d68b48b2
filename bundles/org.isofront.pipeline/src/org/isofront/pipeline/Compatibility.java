package org.isofront.pipeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.isofront.api.Settings;
import org.isofront.api.Trait;
import org.isofront.image.InputException;

/**
 * Finds what keeps a pipeline from running: absent services, wrong parameters, and stages that do
 * not fit together.
 */
public final class Compatibility {
  private final Catalogue catalogue;

  /**
   * A reason, with its cure.
   *
   * @param round counted from 0
   * @param stage the stage at fault, unless it is the round as a whole
   */
  public record Problem(int round, Optional<Stage> stage, String message) {}

  public Compatibility(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** Returns all problems of a pipeline on an image of 2 or 3 dimensions. */
  public List<Problem> problems(Pipeline pipeline, int dimensions) {
    List<Problem> problems = new ArrayList<>();
    for (int number = 0; number < pipeline.rounds().size(); number++) {
      problems.addAll(problems(number, pipeline.rounds().get(number), dimensions));
    }
    return problems;
  }

  private List<Problem> problems(int number, Round round, int dimensions) {
    List<Problem> problems = new ArrayList<>();
    Set<Trait> offered = new HashSet<>(dimensions == 2 ? Set.of(Trait.PLANAR_IMAGE) : Set.of());
    Map<Stage, Traits> traits = new LinkedHashMap<>();
    for (Stage stage : round.stages()) {
      try {
        Traits own = traits(stage);
        traits.put(stage, own);
        offered.addAll(own.offers());
      } catch (InputException wrong) {
        problems.add(new Problem(number, Optional.of(stage), String.valueOf(wrong.getMessage())));
      }
    }
    if (problems.isEmpty()) {
      traits.forEach((stage, own) ->
          own.needs().stream()
              .sorted()
              .filter(need -> !offered.contains(need))
              .findFirst()
              .ifPresent(need ->
                  problems.add(
                      new Problem(number, Optional.of(stage), unmet(round, stage, need)))));
    }
    problemOfTheWhole(round)
        .ifPresent(message -> problems.add(new Problem(number, Optional.empty(), message)));
    return problems;
  }

  /** Refuses a pipeline that has a problem. */
  public void check(Pipeline pipeline, int dimensions) {
    for (Problem problem : problems(pipeline, dimensions)) {
      throw new InputException(
          (pipeline.rounds().size() > 1 ? "round " + (problem.round() + 1) + ": " : "")
              + problem.message());
    }
  }

  private static Optional<String> problemOfTheWhole(Round round) {
    try {
      Objects.requireNonNull(round.settings());
    } catch (InputException wrong) {
      return Optional.ofNullable(wrong.getMessage());
    }
    return Stream.of(Kind.CLASSIFIER, Kind.FIELD, Kind.START)
            .allMatch(kind -> round.stages(kind).isEmpty())
        ? Optional.of(
            "nothing here gives labels; add a classifier, a field, or a start and a model")
        : Optional.empty();
  }

  private Traits traits(Stage stage) {
    Entry entry = catalogue.require(stage.kind(), stage.name());
    try {
      return traits(entry.kind(), entry.service(), stage.parameters());
    } catch (InputException wrong) {
      throw new InputException(
          "the " + stage.kind().id() + " " + stage.name() + ": " + wrong.getMessage(), wrong);
    }
  }

  private static <S extends Record> Traits traits(
      Kind kind, Service<S> service, Map<String, String> parameters) {
    S settings = Settings.parse(Settings.typeOf(service), parameters, _ -> Optional.empty());
    Traits traits =
        new Traits(new HashSet<>(service.needs(settings)), new HashSet<>(service.offers(settings)));
    traits.needs().addAll(kind.needs());
    traits.offers().addAll(kind.offers());
    return traits;
  }

  private String unmet(Round round, Stage stage, Trait need) {
    String services =
        Round.KINDS.stream()
            .flatMap(kind -> catalogue.entries(kind).stream())
            .filter(entry -> offers(entry, Map.of(), need))
            .map(Entry::id)
            .distinct()
            .collect(Collectors.joining(", "));
    return "the "
        + stage.kind().id()
        + " "
        + stage.name()
        + " needs "
        + need.phrase()
        + "; "
        + round.stages().stream()
            .flatMap(other -> choicesThatOffer(other, need))
            .map(choice -> choice + ", or ")
            .collect(Collectors.joining())
        + (services.isEmpty() ? "choose" : "take one of " + services + ", or")
        + " another "
        + stage.kind().id();
  }

  /** Returns the changes of one parameter under which a stage would meet a need. */
  private Stream<String> choicesThatOffer(Stage stage, Trait need) {
    Entry entry = catalogue.require(stage.kind(), stage.name());
    return entry.settings().stream()
        .flatMap(setting ->
            setting.choices().stream()
                .filter(
                    value -> offers(entry, stage.with(setting.name(), value).parameters(), need))
                .map(value ->
                    "give " + stage.name() + " \"" + setting.name() + ": " + value + "\""));
  }

  private static boolean offers(Entry entry, Map<String, String> parameters, Trait trait) {
    try {
      return traits(entry.kind(), entry.service(), parameters).offers().contains(trait);
    } catch (InputException atOddsWithAnotherParameter) {
      return false;
    }
  }

  private record Traits(Set<Trait> needs, Set<Trait> offers) {}
}
