package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.InputException;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.samples.SampleScans;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows the main jobs on generated scans, by running the commands that a user would type. */
@Command(
    name = "demo",
    description = "Train, segment and score on generated scans; writes masks and pictures.")
final class DemoCommand extends Subcommand {
  private static final int TRAINING_CASES = 6;
  private static final int TEST_CASES = 3;

  /** Tells a folder of an earlier demo from one that holds a user's own files. */
  private static final String MARK = ".isofront-demo";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder for scans, masks and pictures (default: isofront-demo).")
  private Path folder = Path.of("isofront-demo");

  @Override
  public Integer call() {
    new Inputs().checkFolder(folder);
    for (String own : List.of("heart", "brain")) {
      if (Files.exists(folder.resolve(own)) && !Files.exists(folder.resolve(MARK))) {
        throw new InputException(
            folder.resolve(own) + " exists, and is not from a demo; name another folder with -o");
      }
    }
    AtomicFiles.writeString(folder.resolve(MARK), "");
    terminal().note("Generating cardiac slices and a head with a tumour in " + folder);
    SampleScans.HEART.write(
        IntStream.rangeClosed(1, TRAINING_CASES), folder.resolve("heart/train"), files());
    SampleScans.HEART.write(
        IntStream.rangeClosed(TRAINING_CASES + 1, TRAINING_CASES + TEST_CASES),
        folder.resolve("heart/test"),
        files());
    SampleScans.BRAIN.write(IntStream.of(1), folder.resolve("brain"), files());
    int status =
        runIn(
            folder,
            List.of(
                "train heart/train -o heart/ventricle.ifm",
                "segment --each heart/test/images --trained heart/ventricle.ifm -o heart/masks --overlay heart/pictures",
                "evaluate heart/masks heart/test/labels",
                "segment --each brain/images --seeds brain/seeds -o brain/masks --overlay brain/pictures",
                "evaluate brain/masks brain/labels"));
    if (status != 0) {
      return status;
    }
    terminal()
        .note(
            "\nThe pictures are in "
                + folder.resolve("heart/pictures")
                + " and "
                + folder.resolve("brain/pictures"));
    return 0;
  }
}
