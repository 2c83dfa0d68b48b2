package org.isofront.api.format;

import java.util.stream.LongStream;
import org.isofront.image.Grid;
import org.isofront.image.InputException;

/** The limits on what a file may claim, checked before memory is taken for it. */
public final class Limits {
  /** The most values, over all channels, in an image. */
  public static final long MAX_VALUES = Grid.MAX_VOXELS;

  public static final int MAX_CHANNELS = 4096;

  /** The longest text header. */
  public static final int MAX_HEADER_BYTES = 16 << 20;

  /** The most that is unpacked before the first voxel. */
  public static final int MAX_SKIPPED_BYTES = 256 << 20;

  /** How deep a file's structures may nest. */
  public static final int MAX_NESTING = 32;

  /** How many levels of folders are searched for slices. */
  public static final int MAX_FOLDER_DEPTH = 5;

  private static final int MEGABYTE = 1 << 20;

  private Limits() {}

  /**
   * Returns the grid, in pixels, of an image whose size is within the limits and fits the memory.
   */
  public static Grid check(long nx, long ny, long nz, long channels) {
    String size =
        nx + " x " + ny + " x " + nz + (channels == 1 ? "" : " in " + channels + " channels");
    double values = (double) nx * ny * nz * channels;
    if (LongStream.of(nx, ny, nz, channels).anyMatch(extent -> extent < 1)) {
      throw damaged("it claims a size of " + size);
    }
    if (values > MAX_VALUES || channels > MAX_CHANNELS) {
      throw new InputException(
          "a size of "
              + size
              + " is over the limit of 2,000,000,000 voxels and 4,096 channels; crop or split the image");
    }
    if (values * Float.BYTES > Runtime.getRuntime().maxMemory()) {
      throw tooLarge(
          "a size of "
              + size
              + " needs "
              + (long) (values * Float.BYTES / MEGABYTE)
              + " MB, which");
    }
    return Grid.ofPixels((int) nx, (int) ny, (int) nz);
  }

  /** Returns the error for something that does not fit the memory. */
  public static InputException tooLarge(String what) {
    return new InputException(
        what
            + " is over the memory limit of "
            + Runtime.getRuntime().maxMemory() / MEGABYTE
            + " MB; crop the image, or raise the limit, as by ISOFRONT_JAVA_OPTIONS=-Xmx16g");
  }

  /** Returns the error for a part of a file that no sound writer makes so large. */
  public static InputException over(String what, String limit) {
    return new InputException(
        what + " is over the limit of " + limit + "; check the file, and export it again");
  }

  /** Returns the error for a file that breaks its format's rules. */
  public static InputException damaged(String cause) {
    return new InputException("the file is damaged: " + cause + "; copy or export it again");
  }

  /** Returns the error for a file that ends too soon. */
  public static InputException cutOff() {
    return new InputException(
        "the file is cut off: it ends before its last voxel; copy or export it again");
  }

  /** Returns the error for a valid file that uses something which is not read. */
  public static InputException unsupported(String what) {
    return new InputException(what + " is not supported; save the image without it, or as NIfTI");
  }
}
