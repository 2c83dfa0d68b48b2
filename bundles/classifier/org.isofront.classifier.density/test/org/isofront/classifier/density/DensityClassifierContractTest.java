package org.isofront.classifier.density;

import org.isofront.contract.ClassifierContract;

class DensityClassifierContractTest extends ClassifierContract<DensityClassifier.Settings> {
  DensityClassifierContractTest() {
    super(new DensityClassifier());
  }
}
