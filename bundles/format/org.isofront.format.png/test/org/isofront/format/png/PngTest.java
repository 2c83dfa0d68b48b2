package org.isofront.format.png;

import org.isofront.contract.FormatContract;

/** The contract of formats. */
class PngTest extends FormatContract {
  PngTest() {
    super(new Png());
  }
}
