package org.isofront.cli;

import java.nio.file.Path;
import org.isofront.image.Image;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.ImageStatistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves an image in another format. */
@Command(
    name = "convert",
    description =
        "Save an image in the format that the new name tells, with its values and geometry.")
@SuppressWarnings("NullAway.Init")
final class ConvertCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "IN", description = "An image file, or a folder of slices.")
  private Path source;

  @Parameters(index = "1", paramLabel = "OUT", description = "The file to write.")
  private Path target;

  @Option(
      names = "--labels",
      description = "IN is a mask: keep its labels' names and colours, and never interpolate.")
  private boolean labels;

  @Option(names = "--stretch", description = "For PNG and JPEG, stretch the values over 0 to 255.")
  private boolean stretch;

  @Mixin private ReadingOptions reading;

  @Override
  public Integer call() {
    ImageFiles files = files();
    ReadOptions options = reading.get();
    files.checkWritable(new Inputs().add(source).add(options.resampleTo()).claim(target));
    Image image = files.readStored(source, options);
    if (labels) {
      files.checkWritable(target, image.grid());
      files.write(files.readLabels(source, image.grid(), options), target);
    } else if (stretch) {
      ImageStatistics values = ImageStatistics.of(image);
      files.write(image, target, values.min(), values.max());
    } else {
      files.write(image, target);
    }
    terminal().note("Wrote " + target);
    return 0;
  }
}
