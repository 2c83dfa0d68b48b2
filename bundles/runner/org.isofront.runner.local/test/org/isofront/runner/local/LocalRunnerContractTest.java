package org.isofront.runner.local;

import org.isofront.contract.RunnerContract;

class LocalRunnerContractTest extends RunnerContract<LocalRunner.Settings> {
  LocalRunnerContractTest() {
    super(new LocalRunner());
  }
}
