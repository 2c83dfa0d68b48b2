package org.isofront.format.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;

/** Frames that lie uncompressed behind each other. */
final class NativeFrames {
  /** Grey frames are converted in blocks that stay in the processor's cache. */
  private static final int BLOCK = 1 << 14;

  private NativeFrames() {}

  static void read(Instance instance, PixelFormat format, IntFunction<Target> targets)
      throws IOException {
    boolean swapped =
        format.bitsAllocated() <= Byte.SIZE
            && instance.syntax().order() == ByteOrder.BIG_ENDIAN
            && instance.pixelData().representation().equals("OW");
    try (Elements elements = instance.openAtPixels()) {
      if (format.samples() == 1 && format.bitsAllocated() > 1 && !swapped) {
        readGrey(elements, instance, format, targets);
        return;
      }
      int length =
          Math.toIntExact(Math.ceilDiv(format.frameBits() * instance.frameCount(), Byte.SIZE));
      byte[] all = swapped ? swap(elements.read(length + length % 2)) : elements.read(length);
      for (int frame = 0; frame < instance.frameCount(); frame++) {
        spread(cells(all, frame, format, instance.syntax().order()), format, targets.apply(frame));
      }
    }
  }

  private static void readGrey(
      Elements elements, Instance instance, PixelFormat format, IntFunction<Target> targets)
      throws IOException {
    int bytes = format.bitsAllocated() / Byte.SIZE;
    byte[] block = new byte[BLOCK * bytes];
    for (int frame = 0; frame < instance.frameCount(); frame++) {
      Target target = targets.apply(frame);
      for (int done = 0; done < format.pixels(); done += BLOCK) {
        int count = Math.min(BLOCK, format.pixels() - done);
        elements.read(block, count * bytes);
        StoredValues.decode(
            ByteBuffer.wrap(block).order(instance.syntax().order()),
            format,
            target.channels()[0],
            target.offset() + done,
            count);
      }
    }
  }

  /** Bytes that are packed in big-endian words lie the other way round. */
  private static byte[] swap(byte[] words) {
    ByteBuffer.wrap(words)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asShortBuffer()
        .put(ByteBuffer.wrap(words.clone()).asShortBuffer());
    return words;
  }

  /** Single bits run on from frame to frame, lowest first. */
  private static float[] cells(byte[] all, int frame, PixelFormat format, ByteOrder order) {
    float[] cells = new float[(int) (format.frameBits() / format.bitsAllocated())];
    long first = frame * format.frameBits();
    if (format.bitsAllocated() == 1) {
      for (int i = 0; i < cells.length; i++) {
        cells[i] =
            (float) (all[(int) ((first + i) / Byte.SIZE)] >> (int) ((first + i) % Byte.SIZE) & 1);
      }
    } else {
      StoredValues.decode(
          ByteBuffer.wrap(all).position((int) (first / Byte.SIZE)).slice().order(order),
          format,
          cells,
          0,
          cells.length);
    }
    return cells;
  }

  private static void spread(float[] cells, PixelFormat format, Target target) {
    for (int sample = 0; sample < format.samples(); sample++) {
      for (int i = 0; i < format.pixels(); i++) {
        target.channels()[sample][target.offset() + i] = cells[cell(format, i, sample)];
      }
    }
  }

  private static int cell(PixelFormat format, int pixel, int sample) {
    if (format.sharesColour()) {
      return pixel / 2 * 4 + (sample == 0 ? pixel % 2 : sample + 1);
    }
    return format.planar() ? sample * format.pixels() + pixel : pixel * format.samples() + sample;
  }
}
