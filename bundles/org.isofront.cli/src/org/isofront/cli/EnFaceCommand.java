package org.isofront.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.EnFace;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.ImageStatistics;
import org.isofront.pipeline.samples.GeneratedAtrophy;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Projects an OCT volume along its A-scans. */
@Command(
    name = "enface",
    description =
        "View an OCT volume from the front: by default, the layers just below the retinal pigment epithelium.")
@SuppressWarnings("NullAway.Init")
final class EnFaceCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "VOLUME",
      description = "An OCT volume, or a folder of B-scans.")
  private Optional<Path> source = Optional.empty();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "IMAGE",
      description =
          "The file to write. PNG and JPEG are stretched over 0 to 255, and lose the spacing.")
  private Path target;

  @ArgGroup private Depths depths = new Depths();

  @Option(
      names = "--axis",
      paramLabel = "x|y|z",
      description = "The axis of the A-scans (default: the one across the layers).")
  private Optional<String> axis = Optional.empty();

  @Option(
      names = "--upward",
      description = "The light enters at the axis's last voxel, not its first.")
  private boolean upward;

  @Option(
      names = "--example",
      description =
          "In place of a view, write a generated volume with atrophy, its truth and five markers into the folder that -o names.")
  private boolean example;

  @Mixin private ReadingOptions reading;

  /** The three projections. */
  static final class Depths {
    @Option(
        names = "--depth",
        paramLabel = "N",
        description = "Take one depth, counted in voxels from 0.")
    private Optional<Integer> one = Optional.empty();

    @Option(names = "--all", description = "Take the mean over all depths.")
    private boolean all;

    @Option(
        names = "--slab",
        split = ",",
        paramLabel = "FROM,TO",
        hideParamSyntax = true,
        description =
            "Take the mean over these voxels below the epithelium (default: 4%% to 25%% of the depth).")
    private List<Integer> slab = new ArrayList<>();

    private ScalarMap project(EnFace views) {
      if (slab.isEmpty()) {
        return one.map(views::at).orElseGet(all ? views::overAllDepths : views::belowEpithelium);
      }
      if (slab.size() != 2 || slab.getFirst() > slab.getLast()) {
        throw new InputException("--slab takes two depths, the lesser first, such as 4,24");
      }
      return views.along(views.pigmentEpithelium(), slab.getFirst(), slab.getLast());
    }
  }

  @Override
  public Integer call() {
    if (example == source.isPresent()) {
      throw new InputException("give either a volume or --example; see isofront enface --help");
    }
    source.ifPresentOrElse(this::project, this::writeExample);
    terminal().note("Wrote " + target);
    return 0;
  }

  private void project(Path volume) {
    ImageFiles files = files();
    ReadOptions options = reading.get();
    files.checkWritable(new Inputs().add(volume).add(options.resampleTo()).claim(target));
    EnFace views =
        EnFace.of(
            files.read(List.of(volume), options), axis.map(EnFaceCommand::axisNumber), upward);
    terminal()
        .note(
            "The A-scans run along "
                + "xyz".charAt(views.axis())
                + ", "
                + views.depths()
                + " voxels deep.");
    Image view = Image.of(depths.project(views));
    ImageStatistics values = ImageStatistics.of(view);
    files.write(view, target, values.min(), values.max());
  }

  private static int axisNumber(String name) {
    int number = List.of("x", "y", "z").indexOf(name.toLowerCase(Locale.ROOT));
    if (number < 0) {
      throw new InputException("--axis must be x, y or z, not \"" + name + "\"");
    }
    return number;
  }

  private void writeExample() {
    new Inputs().checkFolder(target);
    GeneratedAtrophy atrophy = new GeneratedAtrophy(1);
    files().write(Image.of(atrophy.volume()), target.resolve("generated-oct.nii.gz"));
    files().write(LabelMap.of(atrophy.truth(), 1), target.resolve("generated-truth.nii.gz"));
    files().write(GeneratedAtrophy.seeds(), target.resolve("generated-markers.nii.gz"));
  }
}
