package org.isofront.formats;

/** Luminance and chrominance over the full range, as in JFIF and in DICOM's YBR_FULL. */
public final class YCbCr {
  private YCbCr() {}

  /** Converts a run of pixels of three channels to red, green and blue, in place. */
  public static void toRgb(float[][] channels, int offset, int count, int bits) {
    float middle = (float) (1 << (bits - 1));
    float top = 2 * middle - 1;
    for (int i = offset; i < offset + count; i++) {
      float y = channels[0][i];
      float blue = channels[1][i] - middle;
      float red = channels[2][i] - middle;
      channels[0][i] = Math.clamp((float) Math.rint(y + 1.402f * red), 0, top);
      channels[1][i] =
          Math.clamp((float) Math.rint(y - 0.344136f * blue - 0.714136f * red), 0, top);
      channels[2][i] = Math.clamp((float) Math.rint(y + 1.772f * blue), 0, top);
    }
  }
}
