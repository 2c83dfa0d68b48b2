package org.isofront.feature.gabor;

import org.isofront.contract.FeatureContract;

class GaborFeaturesContractTest extends FeatureContract<GaborFeatures.Settings> {
  GaborFeaturesContractTest() {
    super(new GaborFeatures());
  }
}
