package org.isofront.model.regionsnake;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class RegionSnakeTest extends ModelContract<RegionSnake.Settings> {
  RegionSnakeTest() {
    super(new RegionSnake(), Approach.FROM_INSIDE);
  }
}
