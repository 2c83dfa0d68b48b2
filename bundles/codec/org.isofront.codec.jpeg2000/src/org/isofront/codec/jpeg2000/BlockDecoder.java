package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import org.isofront.formats.Markers;
import org.jspecify.annotations.Nullable;

/** Decodes a block's bit planes, each in three passes over stripes of four rows (annex D). */
final class BlockDecoder {
  private static final int SIGNIFICANT = 1 << 12;
  private static final int VISITED = 1 << 13;
  private static final int REFINED = 1 << 14;
  private static final int FIRST_REFINEMENT_CONTEXT = 14;
  private static final int STRIPE = 4;

  private final Block block;
  private final Style style;
  private final int width;
  private final int height;

  /** Both arrays have a border of one. */
  private final int stride;

  private final int[] flags;

  /** Twice each coefficient, at the middle of what is still unknown of it. */
  private final int[] doubled;

  private final int[] significance;
  private final MqDecoder coder = new MqDecoder();
  private @Nullable StuffedBits raw;
  private int plane;

  BlockDecoder(Block block) {
    this.block = block;
    style = block.band().resolution().style();
    width = block.area().width();
    height = block.area().height();
    stride = width + 2;
    flags = new int[stride * (height + 2)];
    doubled = new int[flags.length];
    significance = Neighbours.significance(block.band());
  }

  void decode() {
    for (int pass = 0, segment = 0; pass < block.passes(); pass++) {
      if (pass == 0 || style.has(Style.RESET)) {
        coder.reset();
      }
      if (style.startsSegment(pass)) {
        start(block.segment(segment++), style.isRaw(pass));
      }
      plane = block.bitPlanes() - 1 - (pass + 2) / 3;
      runPass(pass % 3);
      for (int i = 0; i < 4 && pass % 3 == 0 && style.has(Style.SEGMENTATION_SYMBOLS); i++) {
        coder.decode(MqDecoder.UNIFORM_CONTEXT);
      }
    }
    store();
  }

  private void start(byte[] codeword, boolean isRaw) {
    ByteBuffer bytes = ByteBuffer.wrap(codeword);
    raw =
        isRaw
            ? new StuffedBits(() -> bytes.hasRemaining() ? Markers.unsignedByte(bytes) : 0xFF)
            : null;
    coder.start(codeword);
  }

  private void runPass(int kind) {
    for (int top = 0; top < height; top += STRIPE) {
      int rows = Math.min(STRIPE, height - top);
      for (int at = (top + 1) * stride + 1, end = at + width; at < end; at++) {
        switch (kind) {
          case 1 -> propagate(at, rows);
          case 2 -> refine(at, rows);
          default -> cleanUp(at, rows);
        }
      }
    }
  }

  private int bit(int context) {
    return raw != null ? raw.bit() : coder.decode(context);
  }

  private void propagate(int top, int rows) {
    for (int row = 0, at = top; row < rows; row++, at += stride) {
      if ((flags[at] & SIGNIFICANT) == 0 && (flags[at] & Neighbours.ANY) != 0) {
        if (bit(significance[flags[at] & Neighbours.ANY]) == 1) {
          makeSignificant(at, row);
        }
        flags[at] |= VISITED;
      }
    }
  }

  private void refine(int top, int rows) {
    for (int row = 0, at = top; row < rows; row++, at += stride) {
      if ((flags[at] & (SIGNIFICANT | VISITED)) == SIGNIFICANT) {
        int context = (flags[at] & REFINED) != 0 ? 2 : Integer.signum(flags[at] & Neighbours.ANY);
        doubled[at] +=
            (2 * bit(FIRST_REFINEMENT_CONTEXT + context) - 1) * Integer.signum(doubled[at])
                << plane;
        flags[at] |= REFINED;
      }
    }
  }

  /** A whole column without significant neighbours is coded as a run. */
  private void cleanUp(int top, int rows) {
    int row = 0;
    if (rows == STRIPE
        && (flags[top] | flags[top + stride] | flags[top + 2 * stride] | flags[top + 3 * stride])
            == 0) {
      if (coder.decode(MqDecoder.RUN_CONTEXT) == 0) {
        return;
      }
      row = coder.decode(MqDecoder.UNIFORM_CONTEXT) << 1 | coder.decode(MqDecoder.UNIFORM_CONTEXT);
      makeSignificant(top + row * stride, row);
      row++;
    }
    for (int at = top + row * stride; row < rows; row++, at += stride) {
      if ((flags[at] & (SIGNIFICANT | VISITED)) == 0
          && coder.decode(significance[flags[at] & Neighbours.ANY]) == 1) {
        makeSignificant(at, row);
      }
      flags[at] &= ~VISITED;
    }
  }

  /**
   * Reads a coefficient's sign and tells its neighbours; under the causal option, not those in the
   * stripe above.
   */
  private void makeSignificant(int at, int row) {
    int context = Neighbours.sign(flags[at]);
    int negative = raw != null ? raw.bit() : coder.decode(context >> 1) ^ context & 1;
    int mark = 1 | negative << Neighbours.NEGATIVE_SHIFT;
    doubled[at] = (1 - 2 * negative) * (3 << plane);
    flags[at] |= SIGNIFICANT;
    flags[at - 1] |= Neighbours.EAST * mark;
    flags[at + 1] |= Neighbours.WEST * mark;
    flags[at + stride - 1] |= Neighbours.NORTH_EAST;
    flags[at + stride] |= Neighbours.NORTH * mark;
    flags[at + stride + 1] |= Neighbours.NORTH_WEST;
    if (row > 0 || !style.has(Style.CAUSAL)) {
      flags[at - stride - 1] |= Neighbours.SOUTH_EAST;
      flags[at - stride] |= Neighbours.SOUTH * mark;
      flags[at - stride + 1] |= Neighbours.SOUTH_WEST;
    }
  }

  private void store() {
    Band band = block.band();
    float[] values = band.resolution().values();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int twice = doubled[(y + 1) * stride + x + 1];
        values[band.place(block.area().x0() + x, block.area().y0() + y)] =
            style.reversible() ? (float) (twice / 2) : twice * 0.5f * band.step();
      }
    }
  }
}
