package org.isofront.prior.connectivity;

import org.isofront.image.Vec3;

/** The segment between the nearest voxels of two parts, in voxel indices times the spacing. */
record Gap(Vec3 from, Vec3 to) {
  double length() {
    return to.minus(from).length();
  }

  double distanceTo(Vec3 point) {
    Vec3 along = to.minus(from);
    double share = Math.clamp(point.minus(from).dot(along) / along.dot(along), 0, 1);
    return point.minus(from.plus(along.times(share))).length();
  }
}
