package org.isofront.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Numbers;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.PipelineOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.Scoring;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Trained;
import org.isofront.pipeline.run.TrainedFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Segments one case, or every case in a folder. */
@Command(
    name = "segment",
    description =
        "Segment a case, or a folder of them. The default pipeline is the preset \"seeded\".")
@SuppressWarnings("NullAway.Init")
final class SegmentCommand extends Subcommand {
  @Parameters(paramLabel = "IMAGE", description = "The channels of one case.")
  private List<Path> channels = new ArrayList<>();

  @Option(
      names = "--each",
      paramLabel = "FOLDER",
      description =
          "Takes every case in a folder. Seeds, first masks and all outputs are then folders, matched by case name.")
  private Optional<Path> folder = Optional.empty();

  @Mixin private PipelineOptions choice;

  @Option(
      names = "--trained",
      paramLabel = "FILE.ifm",
      description = "What the command train has learned.")
  private Optional<Path> trainedFile = Optional.empty();

  @Mixin private Guidance guidance;
  @Mixin private OutputOptions places;
  @Mixin private ReadingOptions reading;

  @Option(names = "--json", description = "Print one JSON object per case.")
  private boolean json;

  @Override
  public Integer call() {
    if (folder.isPresent() != channels.isEmpty()) {
      throw new InputException("name either the images of one case, or a folder with --each");
    }
    choice.checkAgainst(trainedFile);
    Optional<Trained> trained =
        trainedFile
            .map(TrainedFile::read)
            .map(stored -> stored.with(choice.changed(stored.pipeline())));
    Pipeline pipeline =
        trained.map(Trained::pipeline).orElseGet(() -> choice.get(catalogue(), "seeded"));
    ImageFiles files = files();
    ReadOptions options = reading.get();
    List<Case> cases =
        folder
            .map(place -> Cases.in(place, files).all())
            .orElseGet(() -> List.of(Cases.of(channels, files)));
    Map<Path, Cases> guides =
        folder.isEmpty()
            ? Map.of()
            : guidance.paths().stream()
                .distinct()
                .collect(Collectors.toMap(path -> path, path -> Cases.in(path, files)));
    Inputs inputs =
        new Inputs()
            .add(folder)
            .add(trainedFile)
            .add(choice.file())
            .add(pipeline, catalogue())
            .add(guidance.paths())
            .add(guidance.curves())
            .add(options.resampleTo());
    Stream.concat(cases.stream(), guides.values().stream().flatMap(found -> found.all().stream()))
        .forEach(scan -> inputs.add(scan.files()));
    folder.ifPresent(_ -> places.checkFolders(inputs));
    Runner runner = new Runner(catalogue());
    return eachCase(
        cases,
        scan -> {
          Image image = files.read(scan.channels(), options);
          Outputs outputs = places.of(scan, folder.isPresent(), files, inputs);
          outputs.check(image.grid());
          trained.ifPresent(learned -> tellChannels(scan, image, learned));
          Supplier<Request> request =
              guidance.read(
                  scan.name(),
                  image,
                  path ->
                      files.readLabels(
                          Optional.ofNullable(guides.get(path))
                              .map(found -> found.fileFor(scan.name()))
                              .orElse(path),
                          image.grid(),
                          options));
          segment(
              scan.name(),
              request,
              outputs,
              made ->
                  trained
                      .map(learned -> runner.segment(learned, made, terminal()))
                      .orElseGet(() -> runner.segment(pipeline, made, terminal())));
        });
  }

  private void tellChannels(Case scan, Image image, Trained trained) {
    List<String> learned = trained.channels().names();
    if (learned.size() == image.channelCount()) {
      terminal()
          .note(
              IntStream.range(0, learned.size())
                  .mapToObj(c ->
                      scan.name()
                          + ": channel "
                          + c
                          + " is "
                          + image.channels().get(c).name()
                          + " (in training "
                          + learned.get(c)
                          + ")")
                  .collect(Collectors.joining("\n")));
    }
  }

  /** The clock runs from the decoded files to the finished masks. */
  private void segment(
      String name, Supplier<Request> decoded, Outputs outputs, Function<Request, Result> method) {
    long start = System.nanoTime();
    Request request = decoded.get();
    Result result =
        method.apply(outputs.probability().isPresent() ? request.withProbability() : request);
    Map<Path, LabelMap> masks = outputs.masks(result);
    double seconds = (System.nanoTime() - start) * 1e-9;
    outputs.write(request.image(), result, masks);
    if (json) {
      Map<String, Object> object = new LinkedHashMap<>();
      object.put("name", name);
      object.put("output", masks.keySet().iterator().next());
      object.put("outputs", masks.keySet());
      object.put("seconds", seconds);
      object.put("iterations", result.iterations());
      object.put("status", result.status().text());
      object.put("versions", result.versions());
      terminal().json(object);
    } else {
      String volumes =
          result.segments().stream()
              .map(segment ->
                  "object "
                      + segment.target().name()
                      + " has "
                      + Numbers.brief(segment.part().count() * result.grid().voxelVolume())
                      + " "
                      + Scoring.unit(3, result.grid()))
              .collect(Collectors.joining(", "));
      terminal()
          .note(
              name
                  + ": "
                  + volumes
                  + "; "
                  + result.status().text()
                  + " in "
                  + String.format(Locale.ROOT, "%.2f", seconds)
                  + " s. Wrote "
                  + masks.keySet().stream().map(Path::toString).collect(Collectors.joining(", ")));
    }
  }
}
