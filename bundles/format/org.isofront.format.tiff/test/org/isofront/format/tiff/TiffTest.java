package org.isofront.format.tiff;

import org.isofront.contract.FormatContract;

/** The contract of formats. */
class TiffTest extends FormatContract {
  TiffTest() {
    super(new Tiff());
  }
}
