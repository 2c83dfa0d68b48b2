package org.isofront.experiment.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.runner.Batch;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.ImageFiles;

/**
 * Orders an experiment's work: first what choosing the parameters needs, then training, then the
 * runs that count.
 */
record Schedule(
    List<Cell> cells,
    Store store,
    Judge judge,
    Workshop workshop,
    ImageFiles files,
    boolean timing,
    List<String> command) {
  /** What a run takes at most for each voxel, and for each voxel of each channel. */
  private static final int BYTES_PER_VOXEL = 48;

  private static final int BYTES_PER_VALUE = 16;

  /** A run that may still be chosen, and one like it. */
  private record Pending(String data, Run typical, Supplier<Optional<Run>> run) {}

  List<Batch.Step> steps() {
    List<Pending> trials =
        cells.stream()
            .collect(
                Collectors.toMap(Cell::choice, Cell::data, (first, _) -> first, LinkedHashMap::new))
            .entrySet()
            .stream()
            .flatMap(choice ->
                choice
                    .getKey()
                    .runs()
                    .map(run -> new Pending(choice.getValue(), run, () -> Optional.of(run))))
            .toList();
    List<Pending> tests =
        cells.stream().map(cell -> new Pending(cell.data(), cell.typical(), cell::run)).toList();
    return List.of(
        trainings("training to choose parameters", 0, trials),
        runs("choosing parameters", 1, trials),
        trainings("training", 2, tests),
        runs("segmenting", 3, tests));
  }

  private Batch.Step trainings(String name, int number, List<Pending> pending) {
    Map<Object, List<Supplier<Optional<Training>>>> groups = new LinkedHashMap<>();
    for (Pending item : pending) {
      item.typical
          .training()
          .ifPresent(typical ->
              groups
                  .computeIfAbsent(
                      List.of(
                          item.data,
                          typical.members().stream().map(Member::name).toList(),
                          typical.recipe().root()),
                      _ -> new ArrayList<>())
                  .add(() -> item.run.get().flatMap(Run::training)));
    }
    return new Tasks<>(
        name,
        List.copyOf(groups.values()),
        training -> store.find(training.key()).isEmpty(),
        _ -> true,
        Training::key,
        workshop::train,
        () -> 1,
        timing,
        command(number));
  }

  private Batch.Step runs(String name, int number, List<Pending> pending) {
    Map<Object, List<Supplier<Optional<Run>>>> groups = new LinkedHashMap<>();
    pending.forEach(item ->
        groups
            .computeIfAbsent(
                List.of(item.data, item.typical.member().name()), _ -> new ArrayList<>())
            .add(item.run));
    return new Tasks<>(
        name,
        List.copyOf(groups.values()),
        run -> judge.outcome(run).isEmpty(),
        run -> run.training().map(training -> store.find(training.key()).isPresent()).orElse(true),
        Run::key,
        workshop::run,
        Lazy.of(() -> room(pending)),
        timing,
        command(number));
  }

  /**
   * Judges by the case with the largest files. If that misleads, a run that lacks memory is
   * repeated alone.
   */
  private int room(List<Pending> pending) {
    Member largest =
        pending.stream()
            .map(item -> item.typical.member())
            .distinct()
            .max(
                Comparator.comparingLong(member ->
                    member.entry().scan().files().stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum()))
            .orElseThrow();
    try {
      Image image = largest.image(files);
      return Math.clamp(
          Runtime.getRuntime().maxMemory()
              / (image.grid().voxelCount()
                  * (BYTES_PER_VOXEL + (long) BYTES_PER_VALUE * image.channelCount())),
          1,
          Integer.MAX_VALUE);
    } catch (InputException unreadable) {
      return 1;
    }
  }

  private List<String> command(int step) {
    return Stream.concat(command.stream(), Stream.of(String.valueOf(step))).toList();
  }
}
