package org.isofront.api.format;

import org.isofront.api.Service;

/** A service that decompresses the frames that a format such as DICOM holds. */
public interface Codec extends Service<Service.None> {
  /** The shape that the enclosing file gives a frame. */
  record Frame(int width, int height, int components) {
    public int sampleCount() {
      return width * height * components;
    }

    /** Refuses a stream whose own header tells another shape. */
    public void check(int streamWidth, int streamHeight, int streamComponents) {
      if (!equals(new Frame(streamWidth, streamHeight, streamComponents))) {
        throw Limits.damaged(
            "a compressed frame has "
                + streamWidth
                + " x "
                + streamHeight
                + " x "
                + streamComponents
                + " samples where the header has "
                + width
                + " x "
                + height
                + " x "
                + components);
      }
    }
  }

  /** Returns the name by which formats ask for it: "jpeg", "jpeg-ls", "jpeg-2000". */
  String encoding();

  /**
   * Returns the samples of up to 16 bits, pixel by pixel, a pixel's components together and in the
   * stream's colour space.
   */
  short[] decode(byte[] stream, Frame frame);
}
