package org.isofront.inference.annealing;

import org.isofront.contract.InferenceContract;

class SimulatedAnnealingContractTest extends InferenceContract<SimulatedAnnealing.Settings> {
  SimulatedAnnealingContractTest() {
    super(new SimulatedAnnealing());
  }
}
