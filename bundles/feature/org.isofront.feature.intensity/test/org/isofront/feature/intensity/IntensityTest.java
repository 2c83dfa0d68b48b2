package org.isofront.feature.intensity;

import org.isofront.api.Service;
import org.isofront.contract.FeatureContract;

class IntensityTest extends FeatureContract<Service.None> {
  IntensityTest() {
    super(new Intensity());
  }
}
