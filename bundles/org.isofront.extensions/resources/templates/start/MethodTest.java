package @PACKAGE@;

import org.isofront.contract.StartContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends StartContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
