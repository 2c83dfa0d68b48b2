package @PACKAGE@;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.osgi.service.component.annotations.Component;

/** Runs the open tasks in turn. A runner for other machines would start {@code step.command()}. */
@Component
@About(id = "@ID@", summary = "Runs an experiment in this process, one case at a time.")
public final class @CLASS@ implements BatchRunner<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(value = "false", help = "Whether to name each task as it starts.")
          boolean verbose) {}

  @Override
  public void run(Batch batch, Settings settings, Progress progress) {
    for (Batch.Step step : batch.steps()) {
      for (int task : step.open()) {
        progress.checkCancelled();
        progress.report(step.name(), task / (double) step.size());
        if (settings.verbose()) {
          progress.note(step.name() + ", task " + task);
        }
        step.run(task, progress);
      }
    }
  }
}
