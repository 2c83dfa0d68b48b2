package org.isofront.classifier.unet;

import java.util.List;
import java.util.SplittableRandom;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.classifier.PatchClassifier;
import org.isofront.api.classifier.Patches;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * A U-Net (Ronneberger, Fischer and Brox, 2015) that is small enough to train on a processor. As in
 * nnU-Net (Isensee and others, 2021), its patches, depth and kernels follow from the scans, and it
 * minimises cross-entropy less Dice.
 *
 * <p>It departs from the paper in these ways. It has 16 to 64 maps a level, and pads with zeros. It
 * pools by averaging. On the way up, a level's maps are added to the finer level's instead of being
 * set beside them, and one convolution follows. The rectifiers leak. It has no dropout and no
 * weights at borders, and descends by {@link Muon}.
 */
@Component
@About(
    id = "u-net",
    summary = "A small convolutional network that learns from patches of labelled scans.",
    source =
        "Ronneberger, Fischer and Brox, U-Net: convolutional networks for biomedical image segmentation, 2015")
public final class UNet implements PatchClassifier<UNet.Settings> {
  /** The multiplications in all forward passes of a training of effort 1. */
  private static final double WORK = 1.8e12;

  /** A few small scans are learned by heart sooner than that. */
  private static final double MOST_PASSES = 200;

  private static final int KEPT_PADDING = 4;
  private static final float FLAT = 1e-4f;

  /** How long it learns. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0.001,
              max = 1000,
              help =
                  "The length of the training, where 1 is at most about two minutes on two cores; higher is slower and more accurate.")
          double effort,
      @Parameter(value = "0", help = "Another number gives other first weights and other patches.")
          int seed) {}

  @Override
  public State fit(Patches patches, Settings settings, Progress progress) {
    Plan plan = Plan.of(patches.grid());
    Network network =
        Network.random(plan, patches.channelCount(), new SplittableRandom(settings.seed()));
    double draws =
        Math.min(
            WORK / network.multiplications(plan.patch()),
            MOST_PASSES
                * patches.cases()
                * patches.grid().voxelCount()
                / plan.patch().voxelCount());
    int steps = (int) Math.ceil(settings.effort() * draws / Descent.BATCH);
    progress.note(
        "a network of depth "
            + plan.kernels().size()
            + " learns in "
            + steps
            + " step(s) from patches of "
            + patches.grid().crop(plan.patch()).sizeText());
    new Descent(network, patches, plan.patch()).run(steps, settings.seed(), progress);
    return network.state();
  }

  @Override
  public ScalarMap logOdds(Scan scan, State state, Settings settings, Progress progress) {
    Grid grid = scan.grid();
    Box content = content(scan.channels());
    List<ScalarMap> channels =
        scan.channels().stream().map(channel -> channel.crop(content)).toList();
    float[] found =
        new Windows(Network.of(state), Windows.MOST_VOXELS, progress).logOdds(channels).values();
    ScalarMap logOdds = ScalarMap.filled(grid, found[0]);
    content.copy(found, grid.bounds(), logOdds.values());
    return logOdds;
  }

  /**
   * Returns the box without most of the padding, which is all that equals the first voxel, and is
   * spared the network.
   */
  private static Box content(List<ScalarMap> channels) {
    Grid grid = channels.getFirst().grid();
    Box content = Box.EMPTY;
    for (ScalarMap channel : channels) {
      float[] values = channel.values();
      content = content.union(grid.boundsOf(i -> Math.abs(values[i] - values[0]) > FLAT));
    }
    return content.isEmpty()
        ? grid.bounds()
        : content.grow(_ -> KEPT_PADDING).intersect(grid.bounds());
  }
}
