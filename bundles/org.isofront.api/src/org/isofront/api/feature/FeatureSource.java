package org.isofront.api.feature;

import java.util.List;

/** The features of one scan from one extractor. Several threads read it at once. */
public interface FeatureSource {
  /**
   * Returns the features in order, in groups that belong together, such as the bins of one
   * histogram.
   */
  List<FeatureGroup> groups();

  /** Fills one column per feature with a finite value for each voxel. */
  void read(Voxels voxels, float[][] columns);
}
