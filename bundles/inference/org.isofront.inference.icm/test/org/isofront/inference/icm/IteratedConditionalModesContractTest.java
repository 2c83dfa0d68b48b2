package org.isofront.inference.icm;

import org.isofront.contract.InferenceContract;

class IteratedConditionalModesContractTest
    extends InferenceContract<IteratedConditionalModes.Settings> {
  IteratedConditionalModesContractTest() {
    super(new IteratedConditionalModes());
  }
}
