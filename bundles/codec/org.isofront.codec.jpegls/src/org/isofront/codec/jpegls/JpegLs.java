package org.isofront.codec.jpegls;

import org.isofront.api.About;
import org.isofront.api.format.Codec;
import org.osgi.service.component.annotations.Component;

/** JPEG-LS, lossless and near-lossless, in all three modes of interleaving. */
@Component
@About(
    id = "jpeg-ls",
    summary = "Lossless and near-lossless JPEG-LS frames in DICOM.",
    source = "ITU-T T.87")
public final class JpegLs implements Codec {
  @Override
  public String encoding() {
    return "jpeg-ls";
  }

  @Override
  public short[] decode(byte[] stream, Frame frame) {
    return new Decoder(stream, frame).decode();
  }
}
