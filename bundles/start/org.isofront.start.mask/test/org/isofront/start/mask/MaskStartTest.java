package org.isofront.start.mask;

import org.isofront.contract.StartContract;

class MaskStartTest extends StartContract<MaskStart.Settings> {
  MaskStartTest() {
    super(new MaskStart());
  }
}
