package org.isofront.model.regioncompetition;

import org.isofront.contract.ModelContract;

/** The contract, and what sets this model apart. */
class RegionCompetitionTest extends ModelContract<RegionCompetition.Settings> {
  RegionCompetitionTest() {
    super(new RegionCompetition(), Approach.FROM_INSIDE);
  }
}
