package org.isofront.codec.jpeg2000;

/**
 * A subband, whose coefficients go straight to their interleaved places in its resolution.
 *
 * @param oddX 1 if it is high-pass along rows
 */
record Band(Resolution resolution, Area area, int oddX, int oddY, int bitPlanes, float step) {
  int place(int x, int y) {
    int spread = resolution.index() == 0 ? 1 : 2;
    Area whole = resolution.area();
    return (y * spread + oddY - whole.y0()) * whole.width() + x * spread + oddX - whole.x0();
  }
}
