package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.api.Scan;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.IntList;
import org.jspecify.annotations.Nullable;

/** Some nets as priors, the runner and the user see them. */
final class NetFront implements Front {
  private final List<Net> nets;
  private final Scan scan;
  private final Grid grid;
  private final boolean seeded;
  private @Nullable Mask mask;
  private @Nullable FrontPoints points;
  private @Nullable ScalarMap distance;

  NetFront(List<Net> nets, Scan scan, boolean seeded) {
    this.nets = nets;
    this.scan = scan;
    this.seeded = seeded;
    grid = scan.grid();
  }

  @Override
  public Mask mask() {
    if (mask == null) {
      boolean[] inside = nets.getFirst().mask().inside();
      for (Net net : nets.subList(1, nets.size())) {
        boolean[] more = net.mask().inside();
        for (int i = 0; i < inside.length; i++) {
          inside[i] |= more[i];
        }
      }
      Mask filled = new Mask(grid, inside);
      mask = seeded ? scan.seeds().imposeOn(filled) : filled;
    }
    return mask;
  }

  @Override
  public FrontPoints points() {
    if (points == null) {
      int count = nets.stream().mapToInt(Net::count).sum();
      points = new FrontPoints(grid, new float[3][count], new float[3][count], new float[count]);
      int at = 0;
      for (Net net : nets) {
        FrontPoints own = new Bending(net).places(grid);
        for (int axis = 0; axis < 3; axis++) {
          System.arraycopy(own.positions()[axis], 0, points.positions()[axis], at, own.count());
          System.arraycopy(own.normals()[axis], 0, points.normals()[axis], at, own.count());
        }
        System.arraycopy(own.measures(), 0, points.measures(), at, own.count());
        at += own.count();
      }
    }
    return points;
  }

  @Override
  public ScalarMap distance() {
    if (distance == null) {
      distance = TangentPlanes.distance(mask(), points(), nets.getFirst());
    }
    return distance;
  }

  @Override
  public List<Curve> curves() {
    List<Curve> curves = new ArrayList<>();
    for (Net net : nets) {
      for (Curve curve : net instanceof Curves own ? own.curves() : List.<Curve>of()) {
        curves.add(new Curve(curve.points().stream().map(this::world).toList(), curve.closed()));
      }
    }
    return curves;
  }

  @Override
  public Optional<Mesh> mesh() {
    if (nets.getFirst() instanceof Curves) {
      return Optional.empty();
    }
    float[] vertices = new float[3 * nets.stream().mapToInt(Net::count).sum()];
    IntList triangles = new IntList();
    boolean mirrored = grid.direction().determinant() < 0;
    int at = 0;
    for (Net net : nets) {
      int[] own = ((Surface) net).mesh().triangles();
      for (int k = 0; k < own.length; k++) {
        triangles.add(at / 3 + own[mirrored ? own.length - 1 - k : k]);
      }
      for (int i = 0; i < net.count(); i++) {
        Vec3 vertex = world(net.point(i));
        vertices[at++] = (float) vertex.x();
        vertices[at++] = (float) vertex.y();
        vertices[at++] = (float) vertex.z();
      }
    }
    return Optional.of(new Mesh(vertices, triangles.toArray()));
  }

  private Vec3 world(Vec3 point) {
    return grid.origin().plus(grid.direction().times(point));
  }
}
