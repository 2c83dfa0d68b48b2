package org.isofront.metric.overlap;

import java.util.List;
import org.isofront.api.About;
import org.isofront.api.metric.Metric;
import org.isofront.image.Mask;
import org.osgi.service.component.annotations.Component;

/**
 * How much of two masks coincides, and their volumes. Two empty masks agree fully. Otherwise recall
 * is undefined for an empty truth, and precision for an empty result.
 */
@Component
@About(
    id = "overlap",
    summary = "Dice, Jaccard, recall, precision, and the two volumes.",
    source =
        "Dice, Measures of the amount of ecologic association between species, Ecology 26, 1945")
public final class Overlap implements Metric {
  @Override
  public List<Score> scores() {
    return List.of(
        new Score("dice", 0, Better.HIGHER),
        new Score("jaccard", 0, Better.HIGHER),
        new Score("recall", 0, Better.HIGHER),
        new Score("precision", 0, Better.HIGHER),
        new Score("volume", 3, Better.NEITHER),
        new Score("true_volume", 3, Better.NEITHER));
  }

  @Override
  public double[] measure(Mask result, Mask truth) {
    double found = result.count();
    double wanted = truth.count();
    if (found + wanted == 0) {
      return new double[] {1, 1, 1, 1, 0, 0};
    }
    double shared = shared(result.inside(), truth.inside());
    double voxel = truth.grid().voxelVolume();
    return new double[] {
      2 * shared / (found + wanted),
      shared / (found + wanted - shared),
      shared / wanted,
      shared / found,
      found * voxel,
      wanted * voxel
    };
  }

  private static int shared(boolean[] one, boolean[] other) {
    int count = 0;
    for (int i = 0; i < one.length; i++) {
      count += one[i] && other[i] ? 1 : 0;
    }
    return count;
  }
}
