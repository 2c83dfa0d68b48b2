package @PACKAGE@;

import org.isofront.contract.RunnerContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends RunnerContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
