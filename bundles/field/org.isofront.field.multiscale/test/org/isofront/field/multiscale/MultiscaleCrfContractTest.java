package org.isofront.field.multiscale;

import org.isofront.contract.FieldContract;

class MultiscaleCrfContractTest extends FieldContract<MultiscaleCrf.Settings> {
  MultiscaleCrfContractTest() {
    super(new MultiscaleCrf());
  }
}
