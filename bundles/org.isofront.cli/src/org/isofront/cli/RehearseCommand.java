package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.InputException;
import org.isofront.pipeline.samples.SampleScans;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs the common small jobs, so that the virtual machine can record a start-up cache of them. */
@Command(name = "rehearse", hidden = true, description = "Run small jobs on a generated slice.")
@SuppressWarnings("NullAway.Init")
final class RehearseCommand extends Subcommand {
  private static final List<String> JOBS =
      List.of(
          "list",
          "describe chan-vese",
          "info images/heart_01.nii.gz",
          "convert images/heart_01.nii.gz ./slice.png",
          "convert images/heart_01.nii.gz ./slice.tif",
          "convert images/heart_01.nii.gz ./slice.nrrd",
          "segment ./slice.png --point 128,112 -o ./mask.png --overlay ./overlay.png",
          "segment ./slice.tif -p chan-vese --point 128,112 -o ./mask.png --json",
          "segment ./slice.nrrd -p geodesic --init labels/heart_01.nii.gz -o ./mask.nrrd",
          "segment --each ./images -p snake --init ./labels -o ./masks",
          "segment --each ./images --seeds ./seeds -o ./masks",
          "evaluate ./masks ./labels",
          "measure images/heart_01.nii.gz masks/heart_01.nii.gz");

  @Parameters(paramLabel = "DIR", description = "A folder that does not exist yet.")
  private Path folder;

  @Override
  public Integer call() {
    if (Files.exists(folder)) {
      throw new InputException(folder + " exists; name a new folder");
    }
    SampleScans.HEART.write(IntStream.of(1), folder, files());
    return runIn(folder, JOBS);
  }
}
