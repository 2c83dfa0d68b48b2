package org.isofront.codec.jpegls;

import java.io.IOException;
import java.io.InputStream;
import org.isofront.api.format.Codec;
import org.isofront.contract.CodecContract;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;

/** The stream is CharLS's, of the product of each pixel's column and row. */
class JpegLsTest extends CodecContract {
  private static final Grid GRID = Grid.ofPixels(19, 14, 1);

  JpegLsTest() throws IOException {
    super(
        new JpegLs(),
        stream(),
        new Codec.Frame(GRID.nx(), GRID.ny(), 1),
        LabelMap.of(GRID, i -> GRID.coordinate(i, 0) * GRID.coordinate(i, 1)).labels());
  }

  private static byte[] stream() throws IOException {
    try (InputStream in = JpegLsTest.class.getResourceAsStream("products.jls")) {
      return in.readAllBytes();
    }
  }
}
