package org.isofront.model.gvfsnake;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class GvfSnakeTest extends ModelContract<GvfSnake.Settings> {
  GvfSnakeTest() {
    super(new GvfSnake(), Approach.FROM_INSIDE);
  }
}
