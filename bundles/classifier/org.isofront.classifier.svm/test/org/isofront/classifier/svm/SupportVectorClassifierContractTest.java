package org.isofront.classifier.svm;

import org.isofront.contract.ClassifierContract;

class SupportVectorClassifierContractTest
    extends ClassifierContract<SupportVectorClassifier.Settings> {
  SupportVectorClassifierContractTest() {
    super(new SupportVectorClassifier());
  }
}
