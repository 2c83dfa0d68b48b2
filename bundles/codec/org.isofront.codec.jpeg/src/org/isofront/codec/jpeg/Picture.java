package org.isofront.codec.jpeg;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/** A frame's header and, as scans fill them, its planes. */
record Picture(boolean lossless, int precision, int width, int height, List<Plane> planes) {
  /**
   * One component, padded to whole coding units.
   *
   * @param across how many blocks wide it is in a unit that holds all components
   */
  record Plane(int id, int across, int down, int table, int stride, short[] samples) {}

  /** Reads the header of a frame whose scans have so many bytes left. */
  static Picture read(ByteBuffer segment, boolean lossless, Codec.Frame frame, int bytesLeft) {
    int precision = Markers.unsignedByte(segment);
    int height = segment.getChar();
    int width = segment.getChar();
    frame.check(width, height == 0 ? frame.height() : height, Markers.unsignedByte(segment));
    int block = lossless ? 1 : Blocks.SIDE;
    if ((long) width * frame.height() / block / block > (long) bytesLeft * Byte.SIZE) {
      throw Limits.cutOff();
    }
    if (precision < 2 || precision > Short.SIZE) {
      throw Limits.damaged("its JPEG data claim " + precision + " bits");
    }
    List<Plane> planes = new ArrayList<>();
    for (int c = 0; c < frame.components(); c++) {
      int id = Markers.unsignedByte(segment);
      int sampling = Markers.unsignedByte(segment);
      int stride = width + 4 * block;
      boolean alone = frame.components() == 1;
      planes.add(
          new Plane(
              id,
              alone ? 1 : sampling >> 4,
              alone ? 1 : sampling & 15,
              Markers.unsignedByte(segment),
              stride,
              new short[stride * (frame.height() + 4 * block)]));
    }
    return new Picture(lossless, precision, width, frame.height(), planes);
  }

  int mostAcross() {
    return planes.stream().mapToInt(Plane::across).max().orElseThrow();
  }

  int mostDown() {
    return planes.stream().mapToInt(Plane::down).max().orElseThrow();
  }

  int width(Plane plane) {
    return Math.ceilDiv(width * plane.across(), mostAcross());
  }

  int height(Plane plane) {
    return Math.ceilDiv(height * plane.down(), mostDown());
  }

  /** Returns the pixels with their components together. */
  short[] interleaved() {
    int count = planes.size();
    short[] pixels = new short[width * height * count];
    for (int c = 0; c < count; c++) {
      Plane plane = planes.get(c);
      boolean full = plane.across() == mostAcross() && plane.down() == mostDown();
      short[] samples = full ? plane.samples() : enlarged(plane);
      for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
          pixels[(y * width + x) * count + c] = samples[y * plane.stride() + x];
        }
      }
    }
    return pixels;
  }

  /** Interpolates a subsampled plane linearly between its samples' centres. */
  private short[] enlarged(Plane plane) {
    Grid small = Grid.ofPixels(width(plane), height(plane), 1);
    ScalarMap map =
        ScalarMap.of(small, i -> plane.samples()[i / small.nx() * plane.stride() + i % small.nx()]);
    double stepX = (double) plane.across() / mostAcross();
    double stepY = (double) plane.down() / mostDown();
    short[] samples = new short[plane.stride() * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        samples[y * plane.stride() + x] =
            (short)
                Math.round(map.interpolate((x + 0.5) * stepX - 0.5, (y + 0.5) * stepY - 0.5, 0));
      }
    }
    return samples;
  }
}
