package org.isofront.codec.jpeg;

import java.util.List;

/** One pass over some planes, in coding units that hold a few data units of each (T.81, A.2). */
record Scan(Picture picture, List<Picture.Plane> planes, List<UnitDecoder> decoders) {
  void decode(Bits bits, int restartInterval) {
    int side = picture.lossless() ? 1 : Blocks.SIDE;
    boolean alone = planes.size() == 1;
    int columns =
        alone
            ? Math.ceilDiv(picture.width(planes.getFirst()), side)
            : Math.ceilDiv(picture.width(), side * picture.mostAcross());
    int rows =
        alone
            ? Math.ceilDiv(picture.height(planes.getFirst()), side)
            : Math.ceilDiv(picture.height(), side * picture.mostDown());
    UnitDecoder first = decoders.getFirst();
    for (int row = 0, unit = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++, unit++) {
        if (restartInterval > 0 && unit > 0 && unit % restartInterval == 0) {
          bits.restart();
          decoders.forEach(UnitDecoder::restart);
        }
        if (alone) {
          first.decode(bits, column, row);
        } else {
          decodeInterleaved(bits, column, row);
        }
      }
    }
    decoders.forEach(UnitDecoder::finish);
  }

  private void decodeInterleaved(Bits bits, int column, int row) {
    for (int c = 0; c < planes.size(); c++) {
      Picture.Plane plane = planes.get(c);
      for (int y = 0; y < plane.down(); y++) {
        for (int x = 0; x < plane.across(); x++) {
          decoders.get(c).decode(bits, column * plane.across() + x, row * plane.down() + y);
        }
      }
    }
  }
}
