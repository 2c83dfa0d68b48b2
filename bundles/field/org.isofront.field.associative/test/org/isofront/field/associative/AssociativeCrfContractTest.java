package org.isofront.field.associative;

import org.isofront.contract.FieldContract;

class AssociativeCrfContractTest extends FieldContract<AssociativeCrf.Settings> {
  AssociativeCrfContractTest() {
    super(new AssociativeCrf());
  }
}
