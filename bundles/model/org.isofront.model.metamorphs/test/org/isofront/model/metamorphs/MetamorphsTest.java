package org.isofront.model.metamorphs;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class MetamorphsTest extends ModelContract<Metamorphs.Settings> {
  MetamorphsTest() {
    super(new Metamorphs(), Approach.FROM_INSIDE);
  }
}
