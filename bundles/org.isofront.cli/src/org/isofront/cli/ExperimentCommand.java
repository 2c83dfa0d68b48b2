package org.isofront.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.isofront.api.Kind;
import org.isofront.experiment.DataSource;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.ExperimentFile;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.report.Report;
import org.isofront.experiment.report.Table;
import org.isofront.experiment.report.Tables;
import org.isofront.experiment.run.Dispatch;
import org.isofront.experiment.run.Plan;
import org.isofront.experiment.run.Row;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs an experiment and writes its report. */
@Command(
    name = "experiment",
    description =
        "Compare methods as a file describes, and write masks, tables and a report. Run it again to resume.")
@SuppressWarnings("NullAway.Init")
final class ExperimentCommand extends Subcommand {
  @Parameters(paramLabel = "FILE.yaml", description = "The experiment.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The folder for all results.")
  private Path folder;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "A data set to take in place of the file's; repeat it for several.")
  private List<Path> data = new ArrayList<>();

  @Option(
      names = "--label",
      paramLabel = "SPEC",
      description = "An object to take in place of the file's: 3, 1+4, core=1+4 or any.")
  private List<String> labels = new ArrayList<>();

  @Option(
      names = "--runner",
      paramLabel = "RUNNER",
      description = "Where the work is done, such as local or slurm (default: local).")
  private String runner = "local";

  @Option(
      names = "--runner-set",
      paramLabel = "KEY=VALUE",
      description = "Overrides a parameter of the runner; \"isofront describe RUNNER\" lists them.")
  private Map<String, String> runnerParameters = new LinkedHashMap<>();

  @Option(
      names = "--detach",
      description =
          "Submit the work to a cluster and return. The same command without it collects the results.")
  private boolean detach;

  @Option(names = "--cancel", description = "End the work that was submitted to a cluster.")
  private boolean cancel;

  @Option(names = "--retry", description = "Try the runs again that have failed.")
  private boolean retry;

  @Override
  public Integer call() {
    String id = catalogue().require(Kind.RUNNER, runner).id();
    Plan plan = Plan.of(experiment(id), folder, catalogue());
    Dispatch<?> dispatch = plan.on(runner);
    if (cancel) {
      dispatch.cancel();
      terminal().note("Nothing of this experiment is queued on the runner " + id + " any more.");
      return 0;
    }
    if (retry) {
      plan.forgetFailures();
    }
    terminal()
        .note(plan.size() + " runs, of which " + plan.rows().size() + " are stored in " + folder);
    if (detach) {
      dispatch.submit(terminal());
      terminal().note("You may log out. The same command without --detach collects the results.");
      return 0;
    }
    try (Interruption interruption = new Interruption(terminal())) {
      dispatch.run(interruption);
    }
    terminal().report("writing the report", 1);
    return show(Report.write(plan));
  }

  private Experiment experiment(String id) {
    Experiment experiment = ExperimentFile.read(file, catalogue());
    DataSource first = experiment.data().getFirst();
    List<DataSource> sources =
        data.isEmpty() ? experiment.data() : data.stream().map(first::movedTo).toList();
    experiment =
        experiment.withData(
            sources.stream()
                .map(source ->
                    labels.isEmpty() ? source : source.with("label", String.join(",", labels)))
                .toList());
    Map<String, String> parameters =
        new LinkedHashMap<>(experiment.runners().getOrDefault(id, Map.of()));
    parameters.putAll(runnerParameters);
    return parameters.isEmpty() ? experiment : experiment.withRunner(id, parameters);
  }

  private int show(List<Comparison> comparisons) {
    for (Comparison comparison : comparisons) {
      Table means = Tables.means(comparison);
      TextTable table = new TextTable().add(means.headings());
      means.rows().forEach(row -> table.add(row.stream().map(Table.Text::plain).toList()));
      terminal().print("\n" + comparison.title() + "\n" + table);
    }
    List<Row> failed =
        comparisons.stream()
            .flatMap(comparison -> comparison.rows().stream())
            .filter(row -> row.outcome().failed())
            .toList();
    terminal().note("\nWrote " + folder.resolve("report.html"));
    if (!failed.isEmpty()) {
      Row first = failed.getFirst();
      terminal()
          .note(
              "isofront: "
                  + failed.size()
                  + " run(s) failed; --retry tries them again. The first, "
                  + first.variant().name()
                  + " on "
                  + first.member().name()
                  + ": "
                  + first.outcome().error());
    }
    return failed.isEmpty() ? 0 : 1;
  }
}
