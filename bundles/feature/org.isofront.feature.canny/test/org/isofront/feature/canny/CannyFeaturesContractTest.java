package org.isofront.feature.canny;

import org.isofront.contract.FeatureContract;

class CannyFeaturesContractTest extends FeatureContract<CannyFeatures.Settings> {
  CannyFeaturesContractTest() {
    super(new CannyFeatures());
  }
}
