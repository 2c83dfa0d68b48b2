package @PACKAGE@;

import org.isofront.contract.PriorContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends PriorContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
