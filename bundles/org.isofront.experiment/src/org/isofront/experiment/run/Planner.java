package org.isofront.experiment.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.isofront.experiment.DataSource;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.Method;
import org.isofront.experiment.Protocol;
import org.isofront.image.InputException;
import org.isofront.pipeline.run.Target;

/** Lays out the runs of an experiment, and refuses what is wrong with it before anything runs. */
final class Planner {
  private static final int MAX_RUNS = 2_000_000;

  private final Protocol protocol;
  private final Recipes recipes;
  private final Guides guides;
  private final Judge judge;
  private final List<Variant> variants;

  Planner(Experiment experiment, Recipes recipes, Guides guides, Judge judge) {
    protocol = experiment.protocol();
    this.recipes = recipes;
    this.guides = guides;
    this.judge = judge;
    variants =
        experiment.methods().stream().flatMap(method -> Variant.of(method).stream()).toList();
    Names.checkDistinct("methods", variants.stream().map(Variant::name).toList());
    Names.checkDistinct("data sets", experiment.data().stream().map(DataSource::name).toList());
    variants.stream()
        .filter(variant -> variant.method().options().masks().isEmpty())
        .forEach(variant -> recipes.of(variant, 0, 0));
  }

  List<Variant> variants() {
    return variants;
  }

  List<Cell> cells(Cohort cohort) {
    List<Split> splits = Split.of(cohort, protocol);
    List<Target> targets = cohort.options().targets();
    double runs =
        variants.stream()
            .mapToDouble(variant ->
                variant.candidates().size()
                    * (protocol.repeats() + (variant.candidates().size() > 1 ? splits.size() : 0)))
            .sum();
    if (runs * cohort.all().size() * targets.size() > MAX_RUNS) {
      throw new InputException(
          "the experiment has more runs than the limit of 2,000,000; split it");
    }
    List<Cell> cells = new ArrayList<>();
    for (Target target : targets) {
      for (Variant variant : variants) {
        IntStream.range(0, splits.size())
            .forEach(fold ->
                cells.addAll(
                    cells(
                        new Lane(cohort, target, variant, variant.method().options()),
                        fold,
                        splits.get(fold))));
      }
    }
    return cells;
  }

  /** One row of the table for one data set and object. */
  private record Lane(Cohort cohort, Target target, Variant variant, Method.Options options) {}

  private List<Cell> cells(Lane lane, int fold, Split split) {
    int count = lane.variant.candidates().size();
    Choice choice =
        new Choice(
            count == 1
                ? List.of()
                : IntStream.range(0, count)
                    .mapToObj(candidate -> trials(lane, candidate, split.train()))
                    .toList(),
            judge);
    List<Cell> cells = new ArrayList<>();
    IntStream.range(0, protocol.repeats())
        .forEach(repeat -> {
          List<List<Run>> runs =
              IntStream.range(0, count)
                  .mapToObj(candidate -> runs(lane, candidate, repeat, split))
                  .toList();
          IntStream.range(0, split.test().size())
              .forEach(i ->
                  cells.add(
                      new Cell(
                          lane.cohort.name(),
                          lane.variant,
                          fold,
                          repeat,
                          runs.stream().map(own -> own.get(i)).toList(),
                          choice)));
        });
    return cells;
  }

  /** Returns the runs that judge a candidate. They see the training cases alone. */
  private List<Run> trials(Lane lane, int candidate, List<Member> training) {
    if (Split.subjects(training).size() < (trains(lane) ? 2 : 1)) {
      throw new InputException(
          "the data set "
              + lane.cohort.name()
              + " has too few training subjects to choose the parameters of "
              + lane.variant.name()
              + "; add cases, or remove \"choose\"");
    }
    return Split.folds(training, protocol.innerFolds(), protocol.seed()).stream()
        .flatMap(inner -> runs(lane, candidate, 0, inner).stream())
        .toList();
  }

  private boolean trains(Lane lane) {
    return lane.options.train() && protocol.protocol() != Protocol.Design.SEEDED;
  }

  private List<Run> runs(Lane lane, int candidate, int repeat, Split split) {
    if (!lane.options.masks().isEmpty()) {
      return split.test().stream().map(member -> imported(lane, member)).toList();
    }
    Recipe recipe = recipes.of(lane.variant, candidate, repeat);
    Optional<Training> training =
        trains(lane) && recipe.learns()
            ? Optional.of(Training.of(recipe, split.train(), lane.target))
            : Optional.empty();
    return split.test().stream()
        .map(member -> segmenting(lane, recipe, training, member, repeat))
        .toList();
  }

  private Run imported(Lane lane, Member member) {
    Guide mask = guides.of(lane.options.masks(), Set.of(), lane.cohort, member, 0);
    Target label =
        lane.options.label().isEmpty() ? lane.target : Target.parse(lane.options.label());
    return new Run(
        Digests.key(member.name(), member.imageKey(), lane.target, mask.key(), label),
        member,
        lane.target,
        new Run.Import(mask, label));
  }

  private Run segmenting(
      Lane lane, Recipe recipe, Optional<Training> training, Member member, int repeat) {
    int seed = Objects.hash(protocol.seed(), repeat);
    String automatic =
        training.isEmpty() && lane.options.init().equals("none") ? Guides.SIMULATED : "none";
    Guide seeds =
        guides.of(
            lane.options.seeds().equals("auto") ? automatic : lane.options.seeds(),
            Set.of(Guides.SIMULATED),
            lane.cohort,
            member,
            seed);
    Guide init =
        guides.of(
            lane.options.init(), Set.of(Guides.INSIDE, Guides.OUTSIDE), lane.cohort, member, seed);
    String key =
        Digests.key(
            lane.cohort.name(),
            member.name(),
            member.imageKey(),
            lane.target,
            recipe.key(),
            training.map(Training::key),
            seeds.key(),
            init.key());
    int startSeed = protocol.firstLabels() == Protocol.FirstLabels.RANDOM ? seed : 0;
    return new Run(
        Digests.key(
            key,
            recipe.solverKey(),
            protocol.firstLabels(),
            startSeed,
            protocol.timing() ? repeat : -1),
        member,
        lane.target,
        new Run.Segmenting(key, recipe, training, seeds, init, startSeed));
  }
}
