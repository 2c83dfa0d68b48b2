package org.isofront.classifier.mixture;

import org.isofront.contract.ClassifierContract;

class MixtureClassifierContractTest extends ClassifierContract<MixtureClassifier.Settings> {
  MixtureClassifierContractTest() {
    super(new MixtureClassifier());
  }
}
