package org.isofront.experiment.run;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.api.runner.Batch;

/**
 * A step of an experiment. A task is a group of trainings or runs that share work; one whose
 * parameters are still to be chosen is empty.
 *
 * @param isOpen whether an item has no outcome
 * @param isReady whether all that an item needs is there
 */
record Tasks<T>(
    String name,
    List<List<Supplier<Optional<T>>>> groups,
    Predicate<T> isOpen,
    Predicate<T> isReady,
    Function<T, String> key,
    BiConsumer<List<T>, Progress> work,
    Supplier<Integer> room,
    boolean isExclusive,
    List<String> command)
    implements Batch.Step {
  @Override
  public int size() {
    return groups.size();
  }

  @Override
  public int atOnce() {
    return room.get();
  }

  @Override
  public boolean isDone(int task) {
    return groups.get(task).stream()
        .allMatch(item -> item.get().filter(isOpen.negate()).isPresent());
  }

  @Override
  public void run(int task, Progress progress) {
    Set<String> seen = new HashSet<>();
    List<T> items =
        groups.get(task).stream()
            .flatMap(item -> item.get().stream())
            .filter(item -> seen.add(key.apply(item)))
            .filter(isOpen.and(isReady))
            .toList();
    if (!items.isEmpty()) {
      work.accept(items, progress);
    }
  }
}
