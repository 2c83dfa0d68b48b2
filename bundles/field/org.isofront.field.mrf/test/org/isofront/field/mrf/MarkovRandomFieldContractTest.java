package org.isofront.field.mrf;

import org.isofront.contract.FieldContract;

class MarkovRandomFieldContractTest extends FieldContract<MarkovRandomField.Settings> {
  MarkovRandomFieldContractTest() {
    super(new MarkovRandomField());
  }
}
