package org.isofront.start.seeds;

import org.isofront.contract.StartContract;

class SeedStartTest extends StartContract<SeedStart.Settings> {
  SeedStartTest() {
    super(new SeedStart());
  }
}
