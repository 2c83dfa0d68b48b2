package org.isofront.feature.histogram;

import org.isofront.contract.FeatureContract;

class HistogramFeaturesContractTest extends FeatureContract<HistogramFeatures.Settings> {
  HistogramFeaturesContractTest() {
    super(new HistogramFeatures());
  }
}
