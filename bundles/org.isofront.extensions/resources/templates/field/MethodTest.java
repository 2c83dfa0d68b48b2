package @PACKAGE@;

import org.isofront.contract.FieldContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends FieldContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
