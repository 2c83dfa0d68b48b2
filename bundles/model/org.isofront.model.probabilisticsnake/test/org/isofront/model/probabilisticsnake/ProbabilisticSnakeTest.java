package org.isofront.model.probabilisticsnake;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class ProbabilisticSnakeTest extends ModelContract<ProbabilisticSnake.Settings> {
  ProbabilisticSnakeTest() {
    super(new ProbabilisticSnake(), Approach.FROM_INSIDE);
  }
}
