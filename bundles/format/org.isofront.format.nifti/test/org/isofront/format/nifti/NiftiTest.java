package org.isofront.format.nifti;

import org.isofront.contract.FormatContract;

/** The contract of formats. */
class NiftiTest extends FormatContract {
  NiftiTest() {
    super(new Nifti());
  }
}
