package org.isofront.runner.slurm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.isofront.image.InputException;
import org.osgi.service.component.annotations.Component;

/**
 * Submits each step as a job array that waits for the step before. Results arrive through the
 * shared folder. When the queue has drained and some are missing, their tasks are submitted again.
 *
 * <p>The jobs are known by a name that derives from the folder, so any later call finds them.
 */
@Component
@About(
    id = "slurm",
    summary = "Runs an experiment as Slurm job arrays, on a folder that all nodes share.")
public final class SlurmRunner implements BatchRunner<SlurmRunner.Settings> {
  private static final Duration GLANCE = Duration.ofMillis(100);

  /** What the site asks of jobs. */
  public record Settings(
      @Parameter(
              value = "",
              help =
                  "Further options of sbatch, such as --partition=short --time=2:00:00 --mem=16G.")
          String options,
      @Parameter(
              value = "200",
              min = 1,
              help =
                  "The most elements of a job array; higher spreads the work wider, and starts Java more often.")
          int arraySize,
      @Parameter(value = "2", min = 0, help = "How often lost tasks are submitted again.")
          int retries,
      @Parameter(
              value = "10",
              unit = "s",
              min = 0.1,
              help = "The time between looks at the queue; higher spares the controller.")
          double poll) {}

  @Override
  public void submit(Batch batch, Settings settings, Progress progress) {
    Slurm slurm = new Slurm(batch.folder());
    slurm.resume();
    if (slurm.queued() > 0) {
      progress.note("Slurm has jobs of this experiment already, named " + slurm.name());
    } else {
      submit(batch, settings, slurm, progress);
    }
  }

  @Override
  public void run(Batch batch, Settings settings, Progress progress) {
    Slurm slurm = new Slurm(batch.folder());
    slurm.resume();
    try {
      await(batch, settings, slurm, progress);
      for (int attempt = 0; attempt <= settings.retries() && open(batch) > 0; attempt++) {
        if (attempt > 0) {
          progress.note(open(batch) + " task(s) ended without a result, and are submitted again");
        }
        submit(batch, settings, slurm, progress);
        await(batch, settings, slurm, progress);
      }
    } catch (CancellationException cancelled) {
      slurm.cancel();
      throw cancelled;
    }
    if (open(batch) > 0) {
      progress.note(
          open(batch) + " task(s) were lost each time; their logs are in " + batch.folder());
    }
  }

  @Override
  public void cancel(Batch batch, Settings settings) {
    Slurm slurm = new Slurm(batch.folder());
    if (slurm.isUnused()) {
      throw new InputException(
          "Slurm has no jobs for "
              + batch.folder()
              + ", and none has run there; name the output folder with which they were submitted");
    }
    slurm.withdraw();
  }

  private static void submit(Batch batch, Settings settings, Slurm slurm, Progress progress) {
    List<String> before = new ArrayList<>();
    for (Batch.Step step : batch.steps()) {
      int[] open = step.open();
      if (open.length > 0) {
        JobArray array =
            new JobArray(step.command(), open, Math.min(open.length, settings.arraySize()));
        List<String> options = new ArrayList<>(JobArray.words(settings.options()));
        options.add("--array=0-" + (array.size() - 1) + (step.isExclusive() ? "%1" : ""));
        if (!before.isEmpty()) {
          options.add("--dependency=afterany:" + before.getLast());
        }
        before.add(slurm.submit(options, array.script()));
        progress.note(
            "Submitted job "
                + before.getLast()
                + ": "
                + step.name()
                + ", "
                + open.length
                + " task(s)");
      }
    }
  }

  private static void await(Batch batch, Settings settings, Slurm slurm, Progress progress) {
    int all = batch.steps().stream().mapToInt(Batch.Step::size).sum();
    for (int queued = slurm.queued(); queued > 0; queued = slurm.queued()) {
      progress.report("on Slurm, " + queued + " job(s) left", 1 - open(batch) / (double) all);
      for (double waited = 0; waited < settings.poll(); waited += GLANCE.toMillis() / 1e3) {
        progress.checkCancelled();
        LockSupport.parkNanos(GLANCE.toNanos());
      }
      slurm.checkWithdrawn();
    }
    progress.checkCancelled();
    slurm.checkWithdrawn();
  }

  private static int open(Batch batch) {
    return batch.steps().stream().mapToInt(step -> step.open().length).sum();
  }
}
