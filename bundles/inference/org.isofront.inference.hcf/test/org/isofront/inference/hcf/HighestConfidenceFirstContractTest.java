package org.isofront.inference.hcf;

import org.isofront.contract.InferenceContract;

class HighestConfidenceFirstContractTest
    extends InferenceContract<HighestConfidenceFirst.Settings> {
  HighestConfidenceFirstContractTest() {
    super(new HighestConfidenceFirst());
  }
}
