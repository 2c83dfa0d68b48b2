package org.isofront.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.isofront.api.format.Limits;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;

/**
 * How an image's samples follow each other in a stream.
 *
 * @param run how many voxels of one channel come before those of the next: 1 where a voxel's
 *     channels lie together, the voxel count where whole channels do
 */
public record Layout(SampleType type, ByteOrder order, int voxels, int channels, int run) {
  /** Returns the little-endian layout in which the channels of each voxel stand side by side. */
  public static Layout interleaved(SampleType type, Image image) {
    int voxels = image.grid().voxelCount();
    return new Layout(
        type,
        ByteOrder.LITTLE_ENDIAN,
        voxels,
        image.channelCount(),
        image.channelCount() > 1 ? 1 : voxels);
  }

  /** Samples are converted in blocks that stay in the processor's cache. */
  private static final int BLOCK = 1 << 13;

  public long bytes() {
    return (long) voxels * channels * type.bytes();
  }

  /** Reads the values of every channel. */
  public float[][] read(InputStream in) throws IOException {
    float[][] values = new float[channels][voxels];
    ByteBuffer block = ByteBuffer.allocate(BLOCK * type.bytes()).order(order);
    if (run == 1 && channels > 1) {
      readInterleaved(in, block, values);
      return values;
    }
    int length = channels == 1 ? voxels : run;
    for (int start = 0; start < voxels; start += length) {
      for (float[] channel : values) {
        for (int done = 0; done < length; done += BLOCK) {
          read(in, block, channel, start + done, Math.min(BLOCK, length - done));
        }
      }
    }
    return values;
  }

  private void readInterleaved(InputStream in, ByteBuffer block, float[][] values)
      throws IOException {
    float[] mixed = new float[BLOCK];
    int step = BLOCK / channels;
    for (int start = 0; start < voxels; start += step) {
      int count = Math.min(step, voxels - start);
      read(in, block, mixed, 0, count * channels);
      for (int c = 0; c < channels; c++) {
        for (int i = 0; i < count; i++) {
          values[c][start + i] = mixed[i * channels + c];
        }
      }
    }
  }

  private void read(InputStream in, ByteBuffer block, float[] to, int offset, int count)
      throws IOException {
    if (in.readNBytes(block.array(), block.arrayOffset(), count * type.bytes())
        < count * type.bytes()) {
      throw Limits.cutOff();
    }
    type.decode(block, to, offset, count);
  }

  /** Writes the values of every channel. */
  public void write(Image image, OutputStream out) throws IOException {
    ByteBuffer block = ByteBuffer.allocate(BLOCK * Long.BYTES).order(order);
    for (int start = 0; start < voxels; start += run) {
      for (Image.Channel channel : image.channels()) {
        float[] values = channel.values();
        for (int i = start; i < start + run; i++) {
          type.encode(values[i], block);
          if (!block.hasRemaining()) {
            out.write(block.array());
            block.clear();
          }
        }
      }
    }
    out.write(block.array(), 0, block.position());
  }

  /** Returns an image of channels that have no names but their numbers. */
  public static Image numbered(Grid grid, float[][] channels) {
    return Image.of(
        Arrays.stream(channels)
            .map(values -> new ScalarMap(grid, values))
            .toArray(ScalarMap[]::new));
  }
}
