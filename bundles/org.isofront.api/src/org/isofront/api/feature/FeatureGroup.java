package org.isofront.api.feature;

import java.util.List;

/**
 * Features that belong together.
 *
 * @param distribution whether they are the bins of a histogram, which sum to one
 */
public record FeatureGroup(String name, List<String> features, boolean distribution) {
  public FeatureGroup(String name, List<String> features) {
    this(name, features, false);
  }

  public int size() {
    return features.size();
  }
}
