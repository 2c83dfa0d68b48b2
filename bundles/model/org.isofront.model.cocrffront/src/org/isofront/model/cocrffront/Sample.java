package org.isofront.model.cocrffront;

import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.IntList;

/**
 * The sites from which the classifier learns again, besides the user's seeds, which the runner
 * always keeps.
 *
 * <p>A site joins only where the front and a confident field agree on it, and not within a margin
 * of the front, where features mix both sides. A site of the background must also lie behind an
 * edge, or a part of the object that the front has yet to reach would be learned as background. A
 * site stays until the front comes near or passes it. So the classes keep their distance, and the
 * front has no doubtful voxels to learn from and drift over. A round changes the sample within its
 * shell only, and a fit takes a bounded part of it, which is drawn by a fixed order of the voxels,
 * so that it changes little when the sample does.
 */
final class Sample {
  private static final int LEAST_PER_LABEL = 1000;

  /** With fewer sites of a label, a new classifier would know less than the first. */
  private static final int FEWEST = 100;

  /** The classifier learns again once this share of its sites has changed. */
  private static final double STALE = 0.1;

  /** The golden section of 2³², whose multiples order the voxels evenly. */
  private static final int GOLDEN = 0x9E3779B9;

  private final double margin;
  private final double confidence;
  private final Marks sites;
  private final int objectSeeds;
  private final int backgroundSeeds;
  private final int perLabel;
  private Marks learned;
  private int learnedCount;

  Sample(Marks seeds, double margin, double confidence) {
    this.margin = margin;
    this.confidence = confidence;
    sites = new Marks(seeds.grid());
    learned = new Marks(seeds.grid());
    objectSeeds = seeds.object().count();
    backgroundSeeds = seeds.background().count();
    perLabel = Math.max(LEAST_PER_LABEL, Math.max(objectSeeds, backgroundSeeds));
  }

  /** Judges the sites in a shell afresh. */
  void update(ScalarMap probability, Shell shell, Mask edges) {
    int[] voxels = sites.grid().indices(shell.box());
    float[] depths = shell.depth().values();
    Shadow shadow = new Shadow(shell.depth(), edges.crop(shell.box()), margin);
    byte[] signs = sites.signs();
    for (int k = 0; k < voxels.length; k++) {
      int voxel = voxels[k];
      if (depths[k] > margin) {
        signs[voxel] =
            probability.values()[voxel] > confidence
                ? Marks.OBJECT
                : (byte) Math.max(Marks.UNMARKED, signs[voxel]);
      } else if (-depths[k] > shell.reach()) {
        signs[voxel] = (byte) Math.min(Marks.UNMARKED, signs[voxel]);
      } else {
        signs[voxel] =
            -depths[k] > margin && probability.values()[voxel] < 1 - confidence && shadow.covers(k)
                ? Marks.BACKGROUND
                : Marks.UNMARKED;
      }
    }
  }

  /** Returns the labels to learn from, if enough of them have changed since the last time. */
  Optional<Marks> news() {
    byte[] signs = sites.signs();
    int[] drawn = drawn();
    int kept = (int) IntStream.of(drawn).filter(i -> learned.signs()[i] == signs[i]).count();
    int changed = drawn.length + learnedCount - 2 * kept;
    int objects = (int) IntStream.of(drawn).filter(i -> signs[i] == Marks.OBJECT).count();
    if (changed <= STALE * drawn.length
        || Math.min(objectSeeds + objects, backgroundSeeds + drawn.length - objects) < FEWEST) {
      return Optional.empty();
    }
    learned = new Marks(sites.grid());
    learnedCount = drawn.length;
    for (int voxel : drawn) {
      learned.signs()[voxel] = signs[voxel];
    }
    return Optional.of(learned);
  }

  private int[] drawn() {
    byte[] signs = sites.signs();
    int[] counts = new int[3];
    for (byte sign : signs) {
      counts[sign + 1]++;
    }
    IntList drawn = new IntList();
    for (int i = 0; i < signs.length; i++) {
      if (signs[i] != Marks.UNMARKED
          && Integer.toUnsignedLong(i * GOLDEN) * counts[signs[i] + 1] >> Integer.SIZE < perLabel) {
        drawn.add(i);
      }
    }
    return drawn.toArray();
  }
}
