package @PACKAGE@;

import org.isofront.contract.ClassifierContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends ClassifierContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
