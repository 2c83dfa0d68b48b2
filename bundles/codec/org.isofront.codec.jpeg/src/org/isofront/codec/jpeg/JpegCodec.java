package org.isofront.codec.jpeg;

import org.isofront.api.About;
import org.isofront.api.format.Codec;
import org.osgi.service.component.annotations.Component;

/**
 * JPEG with Huffman codes: baseline, extended to 12 bits, and lossless with any predictor. The JDK
 * has only the first.
 */
@Component
@About(
    id = "jpeg",
    summary = "Baseline, 12-bit and lossless JPEG frames in DICOM and TIFF.",
    source = "ITU-T T.81")
public final class JpegCodec implements Codec {
  @Override
  public String encoding() {
    return "jpeg";
  }

  @Override
  public short[] decode(byte[] stream, Frame frame) {
    return new Decoder(stream, frame).decode();
  }
}
