package org.isofront.contour;

import org.isofront.api.model.FrontPoints;
import org.isofront.image.Grid;

/**
 * The internal forces of a net at one moment: the outward part of tension · C″ − rigidity · C⁗,
 * from (2.2), which is −tension · κ + rigidity · (κ″ − κ³). The last term is left out, since all it
 * does is crush a small start. Along the net, the points only spread out evenly.
 */
final class Bending {
  /** The middle of an edge or a triangle sags below its corners by about this share of L x. */
  private static final double SAG = 1.0 / 14;

  private final Net net;

  /** L x, by axis. */
  private final double[][] pulls = new double[3][];

  /** The outward part of L x. */
  private final double[] bends;

  Bending(Net net) {
    this.net = net;
    bends = new double[net.count()];
    for (int axis = 0; axis < net.axes(); axis++) {
      pulls[axis] = net.laplacian(net.points[axis]);
      for (int i = 0; i < bends.length; i++) {
        bends[i] += pulls[axis][i] * net.normals[axis][i];
      }
    }
  }

  /** Returns the outward speeds. */
  double[] speeds(double tension, double rigidity) {
    double[] speeds = net.laplacian(bends);
    for (int i = 0; i < speeds.length; i++) {
      speeds[i] = tension * bends[i] - rigidity * speeds[i];
    }
    return speeds;
  }

  /** Returns the part of L x along an axis that lies within the net. */
  double slide(int axis, int point) {
    return net.isEnd(point) ? 0 : pulls[axis][point] - bends[point] * net.normals[axis][point];
  }

  /**
   * Returns the places at which forces are felt: on the net's mean level, since it is the edges and
   * triangles that should fit the outline and not their corners.
   */
  FrontPoints places(Grid grid) {
    int count = bends.length;
    FrontPoints places =
        new FrontPoints(grid, new float[3][count], new float[3][count], new float[count]);
    for (int axis = 0; axis < 3; axis++) {
      double perLength = 1 / grid.spacing().get(axis);
      double[] normal = net.normals[axis];
      float[] positions = places.positions()[axis];
      float[] normals = places.normals()[axis];
      for (int i = 0; i < count; i++) {
        positions[i] = (float) ((net.points[axis][i] + SAG * bends[i] * normal[i]) * perLength);
        normals[i] = (float) normal[i];
      }
    }
    float[] measures = places.measures();
    for (int i = 0; i < count; i++) {
      measures[i] = (float) net.measures[i];
    }
    return places;
  }
}
