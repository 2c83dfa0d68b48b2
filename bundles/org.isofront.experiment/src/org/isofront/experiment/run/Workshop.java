package org.isofront.experiment.run;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.experiment.Protocol;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.report.Trouble;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Memo;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.pipeline.run.TrainingCase;
import org.jspecify.annotations.Nullable;

/** Does trainings and runs, and stores how each ended. */
final class Workshop {
  private static final int MEMO_SLOTS = 256;

  private final Catalogue catalogue;
  private final Protocol protocol;
  private final Store store;
  private final Judge judge;
  private final ReadWriteLock memory = new ReentrantReadWriteLock(true);

  Workshop(Catalogue catalogue, Protocol protocol, Store store, Judge judge) {
    this.catalogue = catalogue;
    this.protocol = protocol;
    this.store = store;
    this.judge = judge;
  }

  /** Trains recipes on the same cases, sharing the stages that they have in common. */
  void train(List<Training> trainings, Progress progress) {
    ImageFiles files = new ImageFiles(catalogue);
    List<TrainingCase> cases =
        trainings.getFirst().members().stream()
            .map(member ->
                TrainingCase.of(member.entry(), files, member.reading(), Labelling::truth))
            .toList();
    Memo memo = memo();
    for (Training training : trainings) {
      Stopwatch watch = new Stopwatch(progress, memo);
      attempt(
          () ->
              new Runner(catalogue, memo)
                  .train(training.recipe().pipeline(), cases, List.of(training.target()), watch),
          trained -> {
            Outcome outcome = Outcome.unscored("trained", Map.of(Outcome.SECONDS, watch.seconds()));
            TrainedFile.write(trained, store.trainedFile(training.key()));
            store.put(training.key(), outcome);
          },
          error -> store.put(training.key(), Outcome.failure(error, "")));
    }
  }

  /** Makes runs on one case, sharing its image and the stages that they have in common. */
  void run(List<Run> runs, Progress progress) {
    ImageFiles files = new ImageFiles(catalogue);
    Bench bench = new Bench(runs.getFirst().member(), catalogue, protocol, store, memo());
    for (Run run : runs) {
      progress.checkCancelled();
      Optional<Outcome> unscored = store.find(run.key()).filter(old -> !old.failed());
      attempt(
          () -> {
            Bench.Made made =
                unscored
                    .map(old -> new Bench.Made(bench.stored(run), old))
                    .orElseGet(() -> bench.make(run, progress));
            return new Bench.Made(
                made.mask(),
                judge.score(run, made.outcome(), made.mask(), bench.truth(run.target())));
          },
          scored -> {
            files.write(LabelMap.of(scored.mask(), run.target().value()), store.mask(run.key()));
            store.put(run.key(), scored.outcome());
          },
          error -> store.put(run.key(), Outcome.failure(error, judge.key(run))));
    }
  }

  private Memo memo() {
    return protocol.timing() ? Memo.NONE : new Memo(MEMO_SLOTS);
  }

  /** Work that runs out of memory beside other work is tried again alone. */
  private <T> void attempt(Supplier<T> work, Consumer<T> success, Consumer<String> failure) {
    for (Lock lock : List.of(memory.readLock(), memory.writeLock())) {
      T result;
      lock.lock();
      try {
        result = work.get();
      } catch (CancellationException cancelled) {
        throw cancelled;
      } catch (RuntimeException | OutOfMemoryError | LinkageError | StackOverflowError trouble) {
        if (lock.equals(memory.readLock()) && isOutOfMemory(trouble)) {
          continue;
        }
        failure.accept(
            Trouble.of(trouble).badInput()
                ? Trouble.of(trouble).message()
                : trouble
                    + " at "
                    + Arrays.stream(trouble.getStackTrace())
                        .findFirst()
                        .map(String::valueOf)
                        .orElse("?"));
        return;
      } finally {
        lock.unlock();
      }
      success.accept(result);
      return;
    }
  }

  private static boolean isOutOfMemory(@Nullable Throwable trouble) {
    return trouble != null
        && (trouble instanceof OutOfMemoryError || isOutOfMemory(trouble.getCause()));
  }
}
