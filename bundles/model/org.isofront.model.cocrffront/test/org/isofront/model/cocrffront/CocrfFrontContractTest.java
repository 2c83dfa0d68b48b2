package org.isofront.model.cocrffront;

import org.isofront.contract.ModelContract;

class CocrfFrontContractTest extends ModelContract<CocrfFront.Settings> {
  CocrfFrontContractTest() {
    super(new CocrfFront(), Approach.FROM_INSIDE);
  }
}
