package org.isofront.api.classifier;

import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/** An endless supply of randomly warped parts of the training scans. Any thread may draw. */
public interface Patches {
  /**
   * One part of a scan.
   *
   * @param channels normalised
   * @param object the share of each voxel that belongs to the object
   * @param known the share of each voxel that has a label
   */
  record Patch(List<ScalarMap> channels, float[] object, float[] known) {}

  /** Returns the working grid of a typical training scan. */
  Grid grid();

  int channelCount();

  /** Returns the number of training scans. */
  int cases();

  /** Returns a patch of the size of a box. The same number gives the same patch. */
  Patch draw(Box size, long number);
}
