package org.isofront.inference.graphcut;

import org.isofront.api.Service;
import org.isofront.contract.InferenceContract;

class GraphCutContractTest extends InferenceContract<Service.None> {
  GraphCutContractTest() {
    super(new GraphCut());
  }
}
