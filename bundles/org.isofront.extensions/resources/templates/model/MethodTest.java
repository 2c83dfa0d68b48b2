package @PACKAGE@;

import org.isofront.contract.ModelContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends ModelContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@(), Approach.FROM_INSIDE);
  }
}
