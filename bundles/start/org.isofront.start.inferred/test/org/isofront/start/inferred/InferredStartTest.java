package org.isofront.start.inferred;

import org.isofront.contract.StartContract;

class InferredStartTest extends StartContract<InferredStart.Settings> {
  InferredStartTest() {
    super(new InferredStart());
  }
}
