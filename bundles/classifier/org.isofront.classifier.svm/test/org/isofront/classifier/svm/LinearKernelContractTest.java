package org.isofront.classifier.svm;

import org.isofront.contract.ClassifierContract;

class LinearKernelContractTest extends ClassifierContract<SupportVectorClassifier.Settings> {
  LinearKernelContractTest() {
    super(new SupportVectorClassifier(), "kernel=linear", "independent=true");
  }
}
