package org.isofront.codec.jpeg;

import org.isofront.api.format.Limits;

/** Lossless coding of each sample's difference from a prediction, modulo 65,536 (T.81, annex H). */
final class Differences implements UnitDecoder {
  private final short[] samples;
  private final int stride;
  private final Huffman lengths;
  private final int predictor;
  private final int droppedBits;
  private final int middle;

  /** The row in which the scan or its latest interval began, or -1 before its first sample. */
  private int firstRow = -1;

  Differences(Picture.Plane plane, int precision, Huffman lengths, int predictor, int droppedBits) {
    if (predictor < 1 || predictor > 7) {
      throw Limits.damaged("its lossless JPEG data name the predictor " + predictor);
    }
    samples = plane.samples();
    stride = plane.stride();
    this.lengths = lengths;
    this.predictor = predictor;
    this.droppedBits = droppedBits;
    middle = 1 << precision - droppedBits - 1;
  }

  @Override
  public void decode(Bits bits, int column, int row) {
    int length = lengths.decode(bits);
    int difference = length == Short.SIZE ? 1 << 15 : bits.signed(length);
    int at = row * stride + column;
    int prediction;
    if (firstRow < 0) {
      firstRow = row;
      prediction = middle;
    } else if (row == firstRow) {
      prediction = samples[at - 1];
    } else {
      prediction =
          column == 0
              ? samples[at - stride]
              : predict(
                  samples[at - 1] & 0xFFFF,
                  samples[at - stride] & 0xFFFF,
                  samples[at - stride - 1] & 0xFFFF);
    }
    samples[at] = (short) (prediction + difference);
  }

  private int predict(int left, int above, int corner) {
    return switch (predictor) {
      case 1 -> left;
      case 2 -> above;
      case 3 -> corner;
      case 4 -> left + above - corner;
      case 5 -> left + (above - corner >> 1);
      case 6 -> above + (left - corner >> 1);
      default -> left + above >> 1;
    };
  }

  @Override
  public void restart() {
    firstRow = -1;
  }

  @Override
  public void finish() {
    for (int i = 0; droppedBits > 0 && i < samples.length; i++) {
      samples[i] <<= droppedBits;
    }
  }
}
