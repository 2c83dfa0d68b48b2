package org.isofront.start.inferred;

import org.isofront.api.Service;
import org.isofront.contract.StartContract;

class InferredStartTest extends StartContract<Service.None> {
  InferredStartTest() {
    super(new InferredStart());
  }
}
