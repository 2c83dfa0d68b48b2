package org.isofront.model.chanvese;

import org.isofront.contract.ModelContract;

/** The contract, for regions that a classifier describes. */
class LearnedDensitiesTest extends ModelContract<ChanVese.Settings> {
  LearnedDensitiesTest() {
    super(new ChanVese(), Approach.FROM_INSIDE, "regions=learned");
  }
}
