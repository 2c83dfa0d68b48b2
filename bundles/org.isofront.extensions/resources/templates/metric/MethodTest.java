package @PACKAGE@;

import org.isofront.contract.MetricContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends MetricContract {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
