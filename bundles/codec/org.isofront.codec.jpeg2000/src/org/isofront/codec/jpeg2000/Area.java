package org.isofront.codec.jpeg2000;

/** A rectangle of a grid, up to but not including its second corner. */
record Area(int x0, int y0, int x1, int y1) {
  int width() {
    return x1 - x0;
  }

  int height() {
    return y1 - y0;
  }

  boolean isEmpty() {
    return x1 <= x0 || y1 <= y0;
  }

  Area intersect(Area other) {
    return new Area(
        Math.max(x0, other.x0),
        Math.max(y0, other.y0),
        Math.min(x1, other.x1),
        Math.min(y1, other.y1));
  }

  /**
   * Returns a subband of this area: the coefficients at its even (0) or odd (1) columns and rows
   * (B.5).
   */
  Area half(int oddX, int oddY) {
    return new Area(x0 - oddX + 1 >> 1, y0 - oddY + 1 >> 1, x1 - oddX + 1 >> 1, y1 - oddY + 1 >> 1);
  }

  /** Returns the indices of the cells, with sides of powers of two, that cover this area. */
  Area cells(int logWidth, int logHeight) {
    return isEmpty()
        ? new Area(0, 0, 0, 0)
        : new Area(
            x0 >> logWidth,
            y0 >> logHeight,
            Math.ceilDiv(x1, 1 << logWidth),
            Math.ceilDiv(y1, 1 << logHeight));
  }

  /** Returns one of these cells, counted row by row. */
  Area cell(int index, int logWidth, int logHeight) {
    int x = x0 + index % width();
    int y = y0 + index / width();
    return new Area(x << logWidth, y << logHeight, x + 1 << logWidth, y + 1 << logHeight);
  }

  int count() {
    return width() * height();
  }
}
