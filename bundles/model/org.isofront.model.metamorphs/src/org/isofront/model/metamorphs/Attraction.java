package org.isofront.model.metamorphs;

import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * The image's pull on one model: toward the boundary of its region, and near that toward edges.
 *
 * @param region the signed distance Φ_r, within the box
 * @param edges the distance Φ_e, on the whole grid
 * @param length over which the pull grows to one
 */
record Attraction(Box box, ScalarMap region, ScalarMap edges, double edgeWeight, double length)
    implements Term {
  /** Distances count up to this many lengths. */
  private static final double FAR = 2;

  @Override
  public double energy(Front front) {
    return energy(front.points());
  }

  double energy(FrontPoints points) {
    return Parallel.sum(
        points.count(), Fitting.POINTS_PER_TASK, (from, to) -> energy(points, from, to));
  }

  private double energy(FrontPoints points, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      double toEdge = Math.min(FAR, points.sample(edges, i) / length);
      sum += (Math.pow(depth(points, i), 2) + edgeWeight * toEdge * toEdge) * points.measures()[i];
    }
    return sum * length / 2;
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    points.add(speeds, i -> speed(points, i));
  }

  private double speed(FrontPoints points, int i) {
    double depth = depth(points, i);
    double toEdge = points.sample(edges, i) / length;
    double nearness = Math.max(0, 1 - Math.max(Math.abs(depth), toEdge) / FAR);
    double rise = (toEdges(points, i, length / 2) - toEdges(points, i, -length / 2)) / length;
    return depth - edgeWeight * nearness * toEdge * rise;
  }

  @Override
  public double stiffness() {
    return (1 + edgeWeight) / length;
  }

  private double depth(FrontPoints points, int i) {
    float[][] at = points.positions();
    double depth =
        region.interpolate(at[0][i] - box.x0(), at[1][i] - box.y0(), at[2][i] - box.z0());
    return Math.clamp(depth / length, -FAR, FAR);
  }

  private double toEdges(FrontPoints points, int i, double outward) {
    Vec3 place =
        Vec3.of(axis ->
            points.positions()[axis][i]
                + outward * points.normals()[axis][i] / points.grid().spacing().get(axis));
    return edges.interpolate(place.x(), place.y(), place.z());
  }
}
