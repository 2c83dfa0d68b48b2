package org.isofront.classifier.forest;

import org.isofront.contract.ClassifierContract;

class RandomForestContractTest extends ClassifierContract<RandomForest.Settings> {
  RandomForestContractTest() {
    super(new RandomForest());
  }
}
