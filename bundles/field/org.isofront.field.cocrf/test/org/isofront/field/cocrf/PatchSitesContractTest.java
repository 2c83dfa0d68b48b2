package org.isofront.field.cocrf;

import org.isofront.contract.FieldContract;

class PatchSitesContractTest extends FieldContract<CollaborativeCrf.Settings> {
  PatchSitesContractTest() {
    super(new CollaborativeCrf(), "patch=3", "neighbours=corners");
  }
}
