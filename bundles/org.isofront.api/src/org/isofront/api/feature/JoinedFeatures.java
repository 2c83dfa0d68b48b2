package org.isofront.api.feature;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The features of several sources, one after another. */
final class JoinedFeatures implements FeatureSource {
  private final List<FeatureSource> sources;
  private final List<FeatureGroup> groups = new ArrayList<>();
  private final int[] firstColumns;

  JoinedFeatures(List<FeatureSource> sources) {
    this.sources = List.copyOf(sources);
    firstColumns = new int[sources.size() + 1];
    for (int i = 0; i < sources.size(); i++) {
      List<FeatureGroup> own = sources.get(i).groups();
      groups.addAll(own);
      firstColumns[i + 1] = firstColumns[i] + own.stream().mapToInt(FeatureGroup::size).sum();
    }
  }

  @Override
  public List<FeatureGroup> groups() {
    return Collections.unmodifiableList(groups);
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    for (int i = 0; i < sources.size(); i++) {
      sources
          .get(i)
          .read(voxels, Arrays.copyOfRange(columns, firstColumns[i], firstColumns[i + 1]));
    }
  }
}
