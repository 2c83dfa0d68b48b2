package org.isofront.field.crf;

import org.isofront.contract.FieldContract;

class ConditionalRandomFieldContractTest extends FieldContract<ConditionalRandomField.Settings> {
  ConditionalRandomFieldContractTest() {
    super(new ConditionalRandomField());
  }
}
