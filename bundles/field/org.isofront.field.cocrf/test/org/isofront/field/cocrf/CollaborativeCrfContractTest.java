package org.isofront.field.cocrf;

import org.isofront.contract.FieldContract;

class CollaborativeCrfContractTest extends FieldContract<CollaborativeCrf.Settings> {
  CollaborativeCrfContractTest() {
    super(new CollaborativeCrf());
  }
}
