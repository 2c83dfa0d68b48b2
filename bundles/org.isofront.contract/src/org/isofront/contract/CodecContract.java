package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.util.Arrays;
import org.isofront.api.Service;
import org.isofront.api.format.Codec;
import org.junit.jupiter.api.Test;

/** What a file format expects of every codec. */
public abstract class CodecContract extends ServiceContract<Service.None> {
  private final Codec codec;
  private final byte[] stream;
  private final Codec.Frame frame;
  private final short[] samples;

  /** Tests a codec on a stream whose samples are known from elsewhere. */
  protected CodecContract(Codec codec, byte[] stream, Codec.Frame frame, short[] samples) {
    super(codec);
    this.codec = codec;
    this.stream = stream.clone();
    this.frame = frame;
    this.samples = samples.clone();
  }

  @Test
  public void decodesTheKnownSamples() throws IOException {
    assertArrayEquals(samples, codec.decode(stream, frame));
  }

  @Test
  public void aStreamThatIsCutOffIsRefused() {
    assertRefused(() -> codec.decode(Arrays.copyOf(stream, stream.length / 2), frame));
  }

  @Test
  public void aFrameOfAnotherSizeIsRefused() {
    for (int width : new int[] {frame.width() - 1, frame.width() + 1}) {
      assertRefused(
          () -> codec.decode(stream, new Codec.Frame(width, frame.height(), frame.components())));
    }
  }
}
