package org.isofront.prior.connectivity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * The pull across each gap, as a speed weight · (1 − (r / radius)²) at a distance r from its
 * segment. A bridge stays for as long as both its ends are inside, for if it gave way the gap's
 * energy would return.
 */
final class Bridges implements Term {
  private final Grid grid;
  private final double weight;
  private final double reach;
  private final double radius;
  private final List<Gap> bridges = new ArrayList<>();
  private final ScalarMap pull;

  Bridges(Grid grid, double weight, double reach, double radius) {
    this.grid = grid;
    this.weight = weight;
    this.reach = reach;
    this.radius = radius;
    pull = new ScalarMap(grid);
  }

  @Override
  public void update(Front front) {
    boolean[] inside = front.mask().inside();
    if (bridges.removeIf(bridge -> !inside[voxel(bridge.from())] || !inside[voxel(bridge.to())])) {
      Arrays.fill(pull.values(), 0);
      bridges.forEach(this::draw);
    }
    for (Gap gap : Gaps.within(front.mask(), reach)) {
      // A gap that narrows lies on the bridge that it already has.
      if (pull.values()[voxel(gap.from().plus(gap.to()).times(0.5))] < weight / 2) {
        bridges.add(gap);
        draw(gap);
      }
    }
  }

  private int voxel(Vec3 place) {
    Vec3 index = Vec3.of(axis -> Math.rint(place.get(axis) / grid.spacing().get(axis)));
    return grid.index((int) index.x(), (int) index.y(), (int) index.z());
  }

  private Box boxOf(Vec3 place) {
    int voxel = voxel(place);
    return Box.ofVoxel(
        grid.coordinate(voxel, 0), grid.coordinate(voxel, 1), grid.coordinate(voxel, 2));
  }

  private void draw(Gap gap) {
    Box box = grid.around(boxOf(gap.from()).union(boxOf(gap.to())), radius);
    for (int i = 0; i < box.voxelCount(); i++) {
      int voxel =
          grid.index(
              box.x0() + i % box.size(0),
              box.y0() + i / box.size(0) % box.size(1),
              box.z0() + i / box.size(0) / box.size(1));
      double off = gap.distanceTo(Gaps.place(grid, voxel)) / radius;
      pull.values()[voxel] = Math.max(pull.values()[voxel], (float) (weight * (1 - off * off)));
    }
  }

  @Override
  public double energy(Front front) {
    double crossSection = grid.dimensions() == 2 ? 4 * radius / 3 : Math.PI * radius * radius / 2;
    return weight
        * crossSection
        * Gaps.within(front.mask(), reach).stream().mapToDouble(Gap::length).sum();
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    points.add(speeds, i -> points.sample(pull, i));
  }
}
