package org.isofront.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.isofront.image.Numbers;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.PipelineOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.Trained;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.pipeline.run.TrainingCase;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Learns a pipeline from labelled scans. */
@Command(
    name = "train",
    description = "Learn from labelled scans. The default pipeline is the preset \"trained\".")
@SuppressWarnings("NullAway.Init")
final class TrainCommand extends Subcommand {
  @Parameters(
      paramLabel = "DATASET",
      description = "A folder with images/ and labels/, or imagesTr/ and labelsTr/.")
  private Path folder;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.ifm",
      required = true,
      description = "The trained file to write.")
  private Path output;

  @Mixin private PipelineOptions choice;

  @Option(
      names = "--label",
      paramLabel = "SPEC",
      description = "An object to learn: 3, 1+4, core=1+4 or any. Without it, each label is one.")
  private List<String> labels = new ArrayList<>();

  @Option(
      names = "--background",
      paramLabel = "N",
      description = "The label of the background (default: 0).")
  private int background;

  @Option(
      names = "--unmarked",
      paramLabel = "N",
      description = "The label of voxels that nobody marked, where the labels are only strokes.")
  private int unmarked = Labelling.NONE;

  @Mixin private ReadingOptions reading;

  @Override
  public Integer call() {
    Pipeline pipeline = choice.get(catalogue(), "trained");
    List<Target> targets = Target.parseAll(labels);
    ReadOptions options = reading.get();
    Dataset dataset = Dataset.at(folder, files());
    Inputs inputs =
        new Inputs().add(choice.file()).add(pipeline, catalogue()).add(options.resampleTo());
    dataset.entries().forEach(entry -> inputs.add(entry.scan().files()).add(entry.labels()));
    inputs.claim(output);
    long start = System.nanoTime();
    List<TrainingCase> cases =
        dataset.entries().stream()
            .map(entry ->
                TrainingCase.of(
                    entry, files(), options, map -> new Labelling(map, background, unmarked)))
            .toList();
    Trained trained = new Runner(catalogue()).train(pipeline, cases, targets, terminal());
    TrainedFile.write(trained, output);
    terminal()
        .note(
            "Learned "
                + trained.targets().stream()
                    .map(Target::name)
                    .collect(Collectors.joining(", ", "the object(s) ", ""))
                + " from "
                + cases.size()
                + " case(s) in "
                + Numbers.brief((System.nanoTime() - start) * 1e-9)
                + " s. Wrote "
                + output);
    return 0;
  }
}
