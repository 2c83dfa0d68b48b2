package org.isofront.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.isofront.api.Kind;
import org.isofront.image.InputException;

/** A change to a pipeline, as {@link Pipeline#set} describes it. */
record Assignment(String text, List<String> key, String value) {
  static Assignment parse(String text) {
    String[] sides = text.split("=", 2);
    if (sides.length < 2 || sides[0].isBlank()) {
      throw new InputException("\"" + text + "\" is not KEY=VALUE, such as model.smoothness=2");
    }
    return new Assignment(text, List.of(sides[0].strip().split("\\.", -1)), sides[1].strip());
  }

  Pipeline applyTo(Pipeline pipeline) {
    List<Round> rounds = pipeline.rounds();
    if (key.getFirst().equals("rounds")) {
      int number =
          key.size() > 2 && key.get(1).matches("\\d{1,4}") ? Integer.parseInt(key.get(1)) - 1 : -1;
      if (number < 0 || number >= rounds.size()) {
        throw refusal(
            "rounds must be followed by a number from 1 to " + rounds.size() + " and a key");
      }
      return pipeline.with(
          number,
          new Assignment(text, key.subList(2, key.size()), value).applyTo(rounds.get(number)));
    }
    Predicate<Round> reached = round -> concerns(round) && !passesOver(round, rounds);
    return rounds.stream().anyMatch(reached)
        ? new Pipeline(
            rounds.stream().map(round -> reached.test(round) ? applyTo(round) : round).toList())
        : pipeline.with(rounds.size() - 1, applyTo(rounds.getLast()));
  }

  /**
   * What suits the classifiers that work from features does not suit one among them that has none.
   */
  private boolean passesOver(Round round, List<Round> rounds) {
    Predicate<Round> hasFeatures = other -> !other.stages(Kind.FEATURE).isEmpty();
    return key.getFirst().equals(Kind.CLASSIFIER.id())
        && !hasFeatures.test(round)
        && rounds.stream().anyMatch(hasFeatures);
  }

  private Round applyTo(Round round) {
    Optional<Kind> named = Round.kind(key.getFirst());
    if (named.isEmpty()) {
      PipelineFile.checkRoundKey(String.join(".", key), this::refusal);
      return round.with(key.getFirst(), value);
    }
    Kind kind = named.get();
    if (key.size() == 1) {
      return round.with(kind, swapped(round, kind));
    }
    if (!concerns(round)) {
      throw refusal(
          "the pipeline has no such stage; write "
              + key.getFirst()
              + (Round.takesSeveral(kind) ? ".ID.PARAMETER" : ".PARAMETER")
              + " for one that it has, or add one by "
              + key.getFirst()
              + "=ID");
    }
    return round.with(
        kind,
        round.stages(kind).stream()
            .map(stage -> concerns(stage) ? stage.with(key.getLast(), value) : stage)
            .toList());
  }

  /** A stage that stays keeps its parameters. */
  private List<Stage> swapped(Round round, Kind kind) {
    if (value.isEmpty()) {
      throw refusal(
          "the " + kind.id() + " is missing; name one, or write " + Round.key(kind) + "=none");
    }
    List<String> names =
        value.equals("none")
            ? List.of()
            : Arrays.stream(value.split(",")).map(String::strip).toList();
    if (names.size() > 1 && !Round.takesSeveral(kind)) {
      throw refusal("a round has one " + kind.id());
    }
    return names.stream()
        .map(name -> new Stage(kind, name))
        .map(fresh ->
            round.stages(kind).stream()
                .filter(old -> old.id().equals(fresh.id()))
                .findFirst()
                .map(old -> new Stage(kind, fresh.name(), old.parameters()))
                .orElse(fresh))
        .toList();
  }

  private boolean concerns(Round round) {
    return Round.kind(key.getFirst())
        .map(kind -> round.stages(kind).stream().anyMatch(this::concerns))
        .orElse(true);
  }

  private boolean concerns(Stage stage) {
    return key.size() == 1
        || (key.size() == 2
            ? !Round.takesSeveral(stage.kind())
            : key.size() == 3 && stage.id().equals(key.get(1)));
  }

  private InputException refusal(String cause) {
    return new InputException(text + ": " + cause);
  }
}
