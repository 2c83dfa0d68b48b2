package org.isofront.format.jpeg;

import org.isofront.contract.FormatContract;

/** The contract of formats. */
class JpegTest extends FormatContract {
  JpegTest() {
    super(new Jpeg());
  }
}
