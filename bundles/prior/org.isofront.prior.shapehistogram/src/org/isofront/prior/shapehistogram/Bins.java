package org.isofront.prior.shapehistogram;

/**
 * Polar bins: rings of radius, bands of latitude and sectors of angle. A point is shared linearly
 * among the bins around it, so a histogram changes smoothly with the shape.
 */
record Bins(int dimensions, int rings, int bands, int sectors) {
  /** The last ring's radius, in units of that of a ball as large as the shape. */
  static final double REACH = 2.5;

  /** Receives a bin and its share of a point. */
  interface Visitor {
    void visit(int bin, double share);
  }

  static Bins of(int dimensions) {
    return dimensions == 2 ? new Bins(2, 21, 1, 48) : new Bins(3, 13, 6, 12);
  }

  int count() {
    return rings * bands * sectors;
  }

  /** Visits the bins of a point, whose z lies along the pole. */
  void share(double x, double y, double z, Visitor visitor) {
    double radius = Math.sqrt(x * x + y * y + z * z);
    double ring = Math.min(1, radius / REACH) * (rings - 1);
    double band =
        Math.clamp((z / (radius + Double.MIN_NORMAL) + 1) / 2 * bands - 0.5, 0, bands - 1);
    double sector = (Math.atan2(y, x) / (2 * Math.PI) + 1) * sectors;
    for (int corner = 0; corner < 1 << dimensions; corner++) {
      int r = (int) ring + (corner & 1);
      int s = (int) sector + (corner >> 1 & 1);
      int b = (int) band + (corner >> 2);
      double share =
          (1 - Math.abs(ring - r)) * (1 - Math.abs(sector - s)) * (1 - Math.abs(band - b));
      if (share > 0) {
        visitor.visit((r * bands + b) * sectors + s % sectors, share);
      }
    }
  }

  /**
   * Returns the number of rotations that map bins to bins: the shifts in angle, and in 3D each also
   * upside down.
   */
  int turns() {
    return (dimensions - 1) * sectors;
  }

  /** Returns where a rotation takes a bin. */
  int turned(int bin, int turn) {
    int sector = bin % sectors;
    int band = bin / sectors % bands;
    int ring = bin / sectors / bands;
    return turn < sectors
        ? bin - sector + (sector + turn) % sectors
        : (ring * bands + bands - 1 - band) * sectors + (turn - sector) % sectors;
  }
}
