package @PACKAGE@;

import org.isofront.contract.FormatContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends FormatContract {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
