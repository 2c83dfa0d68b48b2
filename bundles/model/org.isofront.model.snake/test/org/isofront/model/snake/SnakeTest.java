package org.isofront.model.snake;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class SnakeTest extends ModelContract<Snake.Settings> {
  SnakeTest() {
    super(new Snake(), Approach.FROM_OUTSIDE);
  }
}
