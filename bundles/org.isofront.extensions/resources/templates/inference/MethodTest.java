package @PACKAGE@;

import org.isofront.contract.InferenceContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends InferenceContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
