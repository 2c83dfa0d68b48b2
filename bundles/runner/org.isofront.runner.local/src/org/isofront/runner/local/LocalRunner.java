package org.isofront.runner.local;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.isofront.image.InputException;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/** Runs a step's tasks on as many threads as the processors and the memory allow. */
@Component
@About(id = "local", summary = "Runs an experiment on this machine, several cases at a time.")
public final class LocalRunner implements BatchRunner<LocalRunner.Settings> {
  /** How much of the machine to use. */
  public record Settings(
      @Parameter(
              value = "auto",
              min = 1,
              help =
                  "Cases that run at once; higher needs more memory. With auto, one for each processor, as far as the memory allows.")
          OptionalDouble jobs) {}

  @Override
  public void run(Batch batch, Settings settings, Progress progress) {
    for (Batch.Step step : batch.steps()) {
      int[] open = step.open();
      if (open.length > 0) {
        int jobs =
            step.isExclusive()
                ? 1
                : (int)
                    settings.jobs().orElseGet(() -> Math.min(Parallel.threads(), step.atOnce()));
        run(step, open, Math.min(jobs, open.length), progress);
      }
    }
  }

  /** Refuses, since doing nothing would pass for having ended a cluster's jobs. */
  @Override
  public void cancel(Batch batch, Settings settings) {
    throw new InputException(
        "the runner local has no queue, so nothing was cancelled; name the one that has the jobs, as in --runner slurm");
  }

  private static void run(Batch.Step step, int[] open, int jobs, Progress progress) {
    AtomicInteger done = new AtomicInteger(step.size() - open.length);
    int threads = Parallel.threads();
    progress.report(step.name(), done.get() / (double) step.size());
    try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
      List<CompletableFuture<Void>> tasks =
          Arrays.stream(open)
              .mapToObj(task ->
                  CompletableFuture.runAsync(
                      () ->
                          Parallel.withThreads(
                              threads,
                              () -> {
                                progress.checkCancelled();
                                step.run(task, progress);
                                progress.report(
                                    step.name(), done.incrementAndGet() / (double) step.size());
                                return task;
                              }),
                      pool))
              .toList();
      try {
        tasks.forEach(CompletableFuture::join);
      } catch (CompletionException failure) {
        pool.shutdownNow();
        throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
      }
    }
  }
}
