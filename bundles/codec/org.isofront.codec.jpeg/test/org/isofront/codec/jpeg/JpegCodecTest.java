package org.isofront.codec.jpeg;

import java.io.IOException;
import java.io.InputStream;
import org.isofront.api.format.Codec;
import org.isofront.contract.CodecContract;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;

/** The stream is libjpeg-turbo's, of the product of each pixel's column and row. */
class JpegCodecTest extends CodecContract {
  private static final Grid GRID = Grid.ofPixels(19, 14, 1);

  JpegCodecTest() throws IOException {
    super(
        new JpegCodec(),
        stream(),
        new Codec.Frame(GRID.nx(), GRID.ny(), 1),
        LabelMap.of(GRID, i -> GRID.coordinate(i, 0) * GRID.coordinate(i, 1)).labels());
  }

  private static byte[] stream() throws IOException {
    try (InputStream in = JpegCodecTest.class.getResourceAsStream("products.jpg")) {
      return in.readAllBytes();
    }
  }
}
