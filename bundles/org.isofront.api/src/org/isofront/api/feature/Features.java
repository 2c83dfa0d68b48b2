package org.isofront.api.feature;

import java.util.List;
import org.isofront.image.Box;

/**
 * All features of one scan, as one column per feature. The columns are shared and must not be
 * changed.
 */
public interface Features {
  List<FeatureGroup> groups();

  /** Returns the features of the voxels with the given indices, in their order. */
  float[][] read(int[] voxels);

  /** Returns the features of all voxels in a box, x fastest. */
  float[][] read(Box box);

  default List<String> names() {
    return groups().stream().flatMap(group -> group.features().stream()).toList();
  }
}
