package @PACKAGE@;

import org.isofront.api.format.Codec;
import org.isofront.contract.CodecContract;

/** Inherits the tests that every service of this kind must pass. Add your own here. */
class @CLASS@Test extends CodecContract {
  @CLASS@Test() {
    super(
        new @CLASS@(),
        new byte[] {4, 7, 2, 9},
        new Codec.Frame(3, 2, 1),
        new short[] {7, 7, 7, 7, 9, 9});
  }
}
