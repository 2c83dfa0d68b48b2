package org.isofront.model.coupledsnake;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class CoupledSnakeTest extends ModelContract<CoupledSnake.Settings> {
  CoupledSnakeTest() {
    super(new CoupledSnake(), Approach.FROM_INSIDE);
  }
}
