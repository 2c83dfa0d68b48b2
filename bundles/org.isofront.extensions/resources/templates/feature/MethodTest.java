package @PACKAGE@;

import org.isofront.contract.FeatureContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends FeatureContract<@CLASS@.Settings> {
  @CLASS@Test() {
    super(new @CLASS@());
  }
}
