package @PACKAGE@;

import java.util.Arrays;
import org.isofront.api.About;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.osgi.service.component.annotations.Component;

/**
 * Decodes pairs of bytes, each a count and the sample to repeat. A format asks for it by its {@link
 * #encoding}.
 */
@Component
@About(id = "@ID@", summary = "Decodes runs of equal 8-bit samples.")
public final class @CLASS@ implements Codec {
  @Override
  public String encoding() {
    return "@ID@";
  }

  @Override
  public short[] decode(byte[] stream, Frame frame) {
    short[] samples = new short[frame.sampleCount()];
    int filled = 0;
    for (int at = 0; at + 1 < stream.length; at += 2) {
      int end = filled + Byte.toUnsignedInt(stream[at]);
      if (end > samples.length) {
        throw Limits.damaged("a run ends beyond its frame");
      }
      Arrays.fill(samples, filled, end, (short) Byte.toUnsignedInt(stream[at + 1]));
      filled = end;
    }
    if (filled < samples.length) {
      throw Limits.cutOff();
    }
    return samples;
  }
}
