package org.isofront.api.feature;

import java.util.List;
import java.util.function.BiConsumer;

/** The features of one scan from one extractor. Several threads read it at once. */
public interface FeatureSource {
  /**
   * Returns the features in order, in groups that belong together, such as the bins of one
   * histogram.
   */
  List<FeatureGroup> groups();

  /** Fills one column per feature with a finite value for each voxel. */
  void read(Voxels voxels, float[][] columns);

  /** Returns the source of one feature. */
  static FeatureSource of(String name, BiConsumer<Voxels, float[]> fill) {
    return new FeatureSource() {
      @Override
      public List<FeatureGroup> groups() {
        return List.of(new FeatureGroup(name, List.of(name)));
      }

      @Override
      public void read(Voxels voxels, float[][] columns) {
        fill.accept(voxels, columns[0]);
      }
    };
  }

  /** Returns the features of several sources, one after another. */
  static FeatureSource join(List<FeatureSource> sources) {
    return new JoinedFeatures(sources);
  }
}
