package org.isofront.inference.belief;

import org.isofront.contract.InferenceContract;

class BeliefPropagationContractTest extends InferenceContract<BeliefPropagation.Settings> {
  BeliefPropagationContractTest() {
    super(new BeliefPropagation());
  }
}
