package org.isofront.format.dicom;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.formats.PackBits;
import org.isofront.numerics.Parallel;

/** Frames that are compressed one by one, and cut into fragments (PS3.5, A.4). */
final class CompressedFrames {
  private static final int RLE_HEADER = 64;

  private CompressedFrames() {}

  /**
   * A frame's target is asked for only once its stream has shown that it holds a frame of that
   * size.
   */
  static void read(
      Instance instance, PixelFormat format, Reading reading, IntFunction<Target> targets)
      throws IOException {
    List<byte[]> frames = frames(instance);
    String encoding = instance.syntax().encoding();
    if (encoding.equals(Syntax.NATIVE)
        || (!encoding.equals(Syntax.RLE) && format.bitsAllocated() > Short.SIZE)) {
      throw Limits.damaged("its pixels do not match its transfer syntax");
    }
    Parallel.each(
        frames.size(),
        frame -> {
          if (encoding.equals(Syntax.RLE)) {
            List<ByteBuffer> planes = runLengthPlanes(frames.get(frame), format);
            Target target = targets.apply(frame);
            for (int sample = 0; sample < format.samples(); sample++) {
              StoredValues.decode(
                  planes.get(sample),
                  format,
                  target.channels()[sample],
                  target.offset(),
                  format.pixels());
            }
          } else {
            short[] samples = reading.codec(encoding).decode(frames.get(frame), format.frame());
            spread(samples, format, targets.apply(frame));
          }
        });
  }

  private static void spread(short[] samples, PixelFormat format, Target target) {
    for (int sample = 0; sample < format.samples(); sample++) {
      float[] channel = target.channels()[sample];
      for (int i = 0; i < format.pixels(); i++) {
        channel[target.offset() + i] =
            StoredValues.decoded(samples[i * format.samples() + sample], format);
      }
    }
  }

  private static List<byte[]> frames(Instance instance) throws IOException {
    List<byte[]> fragments = new ArrayList<>();
    try (Elements elements = instance.openAtPixels()) {
      for (Elements.Head head = elements.head(Syntax.IMPLICIT);
          head.tag() != Elements.SEQUENCE_END;
          head = elements.head(Syntax.IMPLICIT)) {
        if (head.tag() != Elements.ITEM) {
          throw Limits.damaged("its pixel data hold something other than fragments");
        }
        fragments.add(elements.read(head.length()));
      }
    }
    IntBuffer table =
        ByteBuffer.wrap(fragments.removeFirst()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    List<byte[]> frames =
        fragments.size() == instance.frameCount()
            ? fragments
            : join(fragments, table, instance.frameCount());
    if (frames.size() != instance.frameCount()) {
      throw Limits.damaged(
          "it holds " + frames.size() + " frames instead of " + instance.frameCount());
    }
    return frames;
  }

  /**
   * A frame starts where the table of offsets says, or without a table where a fragment starts as
   * the first one does.
   */
  private static List<byte[]> join(List<byte[]> fragments, IntBuffer table, int count) {
    List<ByteArrayOutputStream> frames = new ArrayList<>();
    int offset = 0;
    for (byte[] fragment : fragments) {
      boolean starts =
          frames.size() < count
              && (table.limit() == count
                  ? table.get(frames.size()) == offset
                  : fragment.length >= 3
                      && Arrays.equals(fragment, 0, 3, fragments.getFirst(), 0, 3));
      if (starts || frames.isEmpty()) {
        frames.add(new ByteArrayOutputStream());
      }
      frames.getLast().writeBytes(fragment);
      offset += Elements.HEADER_BYTES + fragment.length;
    }
    return frames.stream().map(ByteArrayOutputStream::toByteArray).toList();
  }

  /** Each byte of each sample has a segment of its own, the highest first (PS3.5, annex G). */
  private static List<ByteBuffer> runLengthPlanes(byte[] frame, PixelFormat format) {
    ByteBuffer packed = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN);
    int bytes = format.bitsAllocated() / Byte.SIZE;
    int segments = bytes * format.samples();
    if (packed.getInt(0) != segments
        || segments == 0
        || (long) segments * format.pixels()
            > (long) (frame.length - RLE_HEADER) * PackBits.RATIO) {
      throw Limits.damaged("its run-length segments do not match its pixels");
    }
    return IntStream.range(0, format.samples())
        .mapToObj(sample -> {
          byte[] cells = new byte[format.pixels() * bytes];
          for (int part = 0; part < bytes; part++) {
            byte[] segment =
                PackBits.unpack(
                    packed.position(packed.getInt(Integer.BYTES * (1 + sample * bytes + part))),
                    format.pixels());
            for (int i = 0; i < segment.length; i++) {
              cells[i * bytes + part] = segment[i];
            }
          }
          return ByteBuffer.wrap(cells);
        })
        .toList();
  }
}
