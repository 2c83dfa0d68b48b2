package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.Csv;
import org.isofront.pipeline.report.RegionMeasures;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures the regions of masks. */
@Command(
    name = "measure",
    description = "Measure the size, shape and intensities of each region of a mask, as CSV.")
@SuppressWarnings("NullAway.Init")
final class MeasureCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "IMAGE", description = "An image, or a folder of cases.")
  private Path images;

  @Parameters(
      index = "1",
      paramLabel = "MASK",
      description = "Its mask, or a folder of masks, matched by case name.")
  private Path masks;

  @Option(names = "--parts", description = "Measure each connected part of a label by itself.")
  private boolean parts;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.csv",
      description = "Write the table to a file.")
  private Optional<Path> output = Optional.empty();

  @Mixin private ReadingOptions reading;

  @Option(names = "--json", description = "Print one JSON object per region.")
  private boolean json;

  @Override
  public Integer call() {
    ImageFiles files = files();
    ReadOptions options = reading.get();
    Optional<Cases> folder =
        Files.isDirectory(masks) ? Optional.of(Cases.in(masks, files)) : Optional.empty();
    List<Case> cases =
        folder.isPresent() && Files.isDirectory(images)
            ? Cases.in(images, files).all()
            : List.of(Cases.of(List.of(images), files));
    Inputs inputs = new Inputs().add(images).add(masks).add(options.resampleTo());
    output.ifPresent(inputs::claim);
    List<Map<String, Object>> rows = new ArrayList<>();
    int status =
        eachCase(
            cases,
            scan -> {
              Image image = files.read(scan.channels(), options);
              LabelMap labels =
                  files.readLabels(
                      folder.map(found -> found.fileFor(scan.name())).orElse(masks),
                      image.grid(),
                      options);
              rows.addAll(rows(scan.name(), RegionMeasures.of(image, labels, parts)));
            });
    if (!rows.isEmpty()) {
      show(rows);
    }
    return status;
  }

  private List<Map<String, Object>> rows(String name, List<RegionMeasures> regions) {
    if (regions.isEmpty()) {
      terminal().note(name + ": the mask is empty");
    }
    return regions.stream().map(region -> region.row(name)).toList();
  }

  private void show(List<Map<String, Object>> rows) {
    output.ifPresent(file -> AtomicFiles.writeString(file, Csv.table(rows)));
    if (json) {
      rows.forEach(terminal()::json);
    } else if (output.isEmpty()) {
      terminal().print(Csv.table(rows).stripTrailing());
    }
  }
}
