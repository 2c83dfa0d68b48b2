package org.isofront.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.isofront.experiment.run.Plan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What a cluster's node runs. */
@Command(
    name = "experiment-task",
    hidden = true,
    description = "Run some tasks of the experiment in a folder.")
@SuppressWarnings("NullAway.Init")
final class ExperimentTaskCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "DIR")
  private Path folder;

  @Parameters(index = "1", paramLabel = "STEP")
  private int step;

  @Parameters(index = "2..*", paramLabel = "TASK")
  private List<Integer> tasks = new ArrayList<>();

  @Override
  public Integer call() {
    Plan.runTasks(folder, step, tasks, catalogue(), terminal());
    return 0;
  }
}
