package org.isofront.format.tiff;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Undoes the differences that make rows pack better (TIFF 6.0, section 14, and Adobe's Technical
 * Note 3).
 */
final class Prediction {
  static final int HORIZONTAL = 2;
  static final int FLOATING_POINT = 3;

  private Prediction() {}

  /** Restores a row in place. Each pixel has so many samples of so many bytes. */
  static void undo(int predictor, ByteBuffer row, int samples, int bytes) {
    if (predictor == HORIZONTAL) {
      accumulate(row, samples, bytes);
    } else if (predictor == FLOATING_POINT) {
      accumulate(row, samples, 1);
      gatherBytes(row, bytes);
    }
  }

  private static void accumulate(ByteBuffer row, int samples, int bytes) {
    int step = samples * bytes;
    for (int at = step; at < row.limit(); at += bytes) {
      switch (bytes) {
        case 1 -> row.put(at, (byte) (row.get(at) + row.get(at - step)));
        case 2 -> row.putShort(at, (short) (row.getShort(at) + row.getShort(at - step)));
        case 4 -> row.putInt(at, row.getInt(at) + row.getInt(at - step));
        default -> row.putLong(at, row.getLong(at) + row.getLong(at - step));
      }
    }
  }

  /** The row holds the highest bytes of all its numbers first, whatever the file's byte order. */
  private static void gatherBytes(ByteBuffer row, int bytes) {
    byte[] planes = new byte[row.limit()];
    row.get(0, planes);
    int count = planes.length / bytes;
    for (int plane = 0; plane < bytes; plane++) {
      int place = row.order() == ByteOrder.BIG_ENDIAN ? plane : bytes - 1 - plane;
      for (int i = 0; i < count; i++) {
        row.put(i * bytes + place, planes[plane * count + i]);
      }
    }
  }
}
