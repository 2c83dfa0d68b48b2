package org.isofront.codec.jpeg2000;

import java.io.IOException;
import java.io.InputStream;
import org.isofront.api.format.Codec;
import org.isofront.contract.CodecContract;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;

/** The stream is OpenJPEG's, of the product of each pixel's column and row. */
class Jpeg2000Test extends CodecContract {
  private static final Grid GRID = Grid.ofPixels(19, 14, 1);

  Jpeg2000Test() throws IOException {
    super(
        new Jpeg2000(),
        stream(),
        new Codec.Frame(GRID.nx(), GRID.ny(), 1),
        LabelMap.of(GRID, i -> GRID.coordinate(i, 0) * GRID.coordinate(i, 1)).labels());
  }

  private static byte[] stream() throws IOException {
    try (InputStream in = Jpeg2000Test.class.getResourceAsStream("products.j2k")) {
      return in.readAllBytes();
    }
  }
}
