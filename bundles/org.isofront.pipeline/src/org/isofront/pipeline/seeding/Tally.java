package org.isofront.pipeline.seeding;

/** Sums over the inside and the outline of a region. */
final class Tally {
  private static final double LEAST_DIFFERENCE = 0.02;

  int voxels;
  double difference;

  /** The outline's area on the border of the region of interest, and on the box's other faces. */
  double border;

  double cut;

  /** The area of the rest of the outline, by which the following sums are weighted. */
  double area;

  double slope;
  double slopeBeyond;
  double differenceBeyond;
  double paddingBeyond;

  void add(Tally other) {
    voxels += other.voxels;
    difference += other.difference;
    border += other.border;
    cut += other.cut;
    area += other.area;
    slope += other.slope;
    slopeBeyond += other.slopeBeyond;
    differenceBeyond += other.differenceBeyond;
    paddingBeyond += other.paddingBeyond;
  }

  /**
   * Returns the log of the mean difference from the seeds just beyond the outline over that inside.
   */
  double separation() {
    return Math.log(
        (differenceBeyond / area + LEAST_DIFFERENCE) / (difference / voxels + LEAST_DIFFERENCE));
  }
}
