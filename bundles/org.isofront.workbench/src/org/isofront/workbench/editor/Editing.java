package org.isofront.workbench.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Widget;
import org.isofront.api.Kind;
import org.isofront.pipeline.Compatibility;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.Stage;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.study.OpenCase;

/**
 * Where the user is in the pipeline, what is wrong with it, and the changes that can be made there.
 */
final class Editing {
  final Bench bench;

  /** The kind of the chosen card; the round's own card has none. */
  final Value<Optional<Kind>> kind;

  private final Value<Integer> roundNumber;
  private final Value<Choice> highlighted;
  private final Value<List<Compatibility.Problem>> problems;

  /**
   * A row in the list of methods.
   *
   * @param place among the round's stages of its kind, or -1 if the round does not use it
   */
  record Choice(String name, int place) {
    static final Choice NONE = new Choice("none", -1);
  }

  Editing(Widget owner, Bench bench) {
    this.bench = bench;
    kind = bench.changes.value(Optional.of(Kind.MODEL));
    roundNumber = bench.changes.value(Integer.MAX_VALUE);
    highlighted = bench.changes.value(Choice.NONE);
    problems = bench.changes.value(List.of());
    Tasks.Lane checks = bench.tasks.lane("Checking the pipeline");
    bench.watch(
        owner,
        () -> List.of(pipeline(), dimensions(), bench.installed.get()),
        _ -> {
          Pipeline pipeline = pipeline();
          int dimensions = dimensions();
          checks.run(
              () -> new Compatibility(bench.catalogue).problems(pipeline, dimensions),
              problems::set);
        });
    bench.watch(
        owner,
        () -> bench.recipe().origin(),
        _ -> {
          roundNumber.set(Integer.MAX_VALUE);
          kind.set(
              round().stages().stream()
                  .map(Stage::kind)
                  .filter(any -> any != Kind.PRIOR)
                  .reduce((_, later) -> later)
                  .or(() -> Optional.of(Kind.MODEL)));
        });
  }

  Pipeline pipeline() {
    return bench.recipe().pipeline();
  }

  private int dimensions() {
    return bench.open.get().filter(OpenCase::isVolume).isPresent() ? 3 : 2;
  }

  int roundNumber() {
    return Math.min(roundNumber.get(), pipeline().rounds().size() - 1);
  }

  Round round() {
    return pipeline().rounds().get(roundNumber());
  }

  void showRound(int number) {
    roundNumber.set(number);
  }

  /** Adds a copy of the present round after it. */
  void addRound() {
    List<Round> rounds = new ArrayList<>(pipeline().rounds());
    rounds.add(roundNumber(), round());
    roundNumber.set(roundNumber() + 1);
    bench.use(bench.recipe().with(new Pipeline(rounds)));
  }

  void removeRound() {
    List<Round> rounds = new ArrayList<>(pipeline().rounds());
    rounds.remove(roundNumber());
    bench.use(bench.recipe().with(new Pipeline(rounds)));
  }

  boolean hasProblem(Optional<Kind> card) {
    return problems.get().stream()
        .anyMatch(problem ->
            problem.round() == roundNumber() && problem.stage().map(Stage::kind).equals(card));
  }

  /** Returns the message of a problem, preferably one of the chosen card. */
  Optional<String> firstProblem() {
    return problems.get().stream()
        .min(
            Comparator.comparing(
                    (Compatibility.Problem problem) -> problem.round() != roundNumber())
                .thenComparing(problem -> !problem.stage().map(Stage::kind).equals(kind.get())))
        .map(problem ->
            (pipeline().rounds().size() > 1
                    ? "In round " + (problem.round() + 1) + ", "
                    : "This cannot run: ")
                + problem.message()
                + ".");
  }

  /** Returns the stages of the chosen card. */
  List<Stage> stages() {
    return kind.get().map(round()::stages).orElse(List.of());
  }

  /** Returns the stages of the chosen card and the services that could join or replace them. */
  List<Choice> choices() {
    List<Stage> stages = stages();
    Stream<Choice> used =
        IntStream.range(0, stages.size())
            .mapToObj(place -> new Choice(stages.get(place).name(), place));
    Stream<Choice> others =
        kind.get().stream()
            .flatMap(any -> bench.installed.get().methods(any).stream())
            .filter(
                method -> stages.stream().noneMatch(stage -> stage.name().equals(method.name())))
            .map(method -> new Choice(method.name(), -1));
    return Stream.concat(
            Stream.of(Choice.NONE).filter(_ -> !takesSeveral()),
            Stream.concat(used, others).sorted(Comparator.comparing(Choice::name)))
        .toList();
  }

  boolean takesSeveral() {
    return kind.get().filter(Round::takesSeveral).isPresent();
  }

  /** Returns the row whose form is shown. */
  Choice shown() {
    List<Choice> choices = choices();
    Choice wanted = highlighted.get();
    return Stream.of(
            choices.stream().filter(wanted::equals),
            choices.stream().filter(choice -> choice.name().equals(wanted.name())))
        .flatMap(matches -> matches)
        .filter(_ -> takesSeveral())
        .findFirst()
        .or(() -> choices.stream().filter(choice -> choice.place() == 0).findFirst())
        .orElse(choices.isEmpty() ? Choice.NONE : choices.getFirst());
  }

  void highlight(Choice choice) {
    highlighted.set(choice);
  }

  /** Puts a method in the round, or takes it out. */
  void use(Choice choice, boolean used) {
    Kind chosen = kind.get().orElseThrow();
    List<Stage> stages = new ArrayList<>(stages());
    if (used == (choice.place() >= 0) && !choice.equals(Choice.NONE)) {
      return;
    }
    if (!takesSeveral()) {
      stages.clear();
    } else if (!used) {
      stages.remove(choice.place());
    }
    if (used && !choice.equals(Choice.NONE)) {
      stages.add(originalOr(new Stage(chosen, choice.name())));
    }
    replace(round().with(chosen, stages));
  }

  /** A stage that comes back has the parameters that the preset gave it. */
  private Stage originalOr(Stage fresh) {
    return bench.recipe().origin().rounds().stream()
        .skip(roundNumber())
        .limit(1)
        .flatMap(round -> round.stages(fresh.kind()).stream())
        .filter(stage -> stage.name().equals(fresh.name()))
        .findFirst()
        .orElse(fresh);
  }

  /** Returns the parameters that the form shows, as far as they are not the defaults. */
  Map<String, String> parameters() {
    return kind.get().isEmpty()
        ? round().parameters()
        : shown().place() < 0 ? Map.of() : stages().get(shown().place()).parameters();
  }

  void setParameters(Map<String, String> parameters) {
    if (kind.get().isEmpty()) {
      replace(new Round(parameters, round().stages()));
      return;
    }
    List<Stage> stages = new ArrayList<>(stages());
    stages.set(shown().place(), new Stage(kind.get().orElseThrow(), shown().name(), parameters));
    replace(round().with(kind.get().orElseThrow(), stages));
  }

  private void replace(Round round) {
    bench.use(bench.recipe().with(pipeline().with(roundNumber(), round)));
  }
}
