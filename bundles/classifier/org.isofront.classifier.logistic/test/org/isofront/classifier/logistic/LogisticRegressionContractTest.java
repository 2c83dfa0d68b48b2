package org.isofront.classifier.logistic;

import org.isofront.contract.ClassifierContract;

class LogisticRegressionContractTest extends ClassifierContract<LogisticRegression.Settings> {
  LogisticRegressionContractTest() {
    super(new LogisticRegression());
  }
}
