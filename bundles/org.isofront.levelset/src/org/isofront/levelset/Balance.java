package org.isofront.levelset;

import org.isofront.numerics.Faces;

/**
 * The forces at one site after another. What is given per voxel is interpolated to the front along
 * the crossed edges, by least squares in φ, so the sites on both sides of the front feel the same
 * force.
 */
final class Balance {
  final Stencil stencil;

  /** The region force at the voxel's centre. */
  float region;

  /** The outward speed from the tension, were the front at the voxel's centre. */
  float pull;

  /** How fast the region force and the attraction fall as the front advances, per unit of φ. */
  float decline;

  /** The outline's cost at the front. */
  float cost;

  /** The speed that the terms add at the front. */
  float added;

  /** How fast that falls, per unit of length. */
  final float addedStiffness;

  private final Faces faces;
  private final VoxelFunction force;
  private final VoxelFunction costs;
  private final boolean attracts;

  Balance(Band band, VoxelFunction force, Tension tension, float addedStiffness) {
    this.addedStiffness = addedStiffness;
    stencil = new Stencil(band);
    faces = band.faces;
    this.force = force;
    costs = tension.cost();
    attracts = tension.attracts();
  }

  void moveTo(int site) {
    stencil.moveTo(site);
    region = force.at(site);
    float attraction = attraction(site);
    float ownCost = costs.at(site);
    float squares = 0;
    float speedTrend = 0;
    float costTrend = 0;
    for (int rest = stencil.crossed; rest != 0; rest &= rest - 1) {
      int other = site + stencil.steps[Integer.numberOfTrailingZeros(rest)];
      float drop = stencil.level - stencil.levels[other];
      squares += drop * drop;
      speedTrend += drop * (region + attraction - force.at(other) - attraction(other));
      costTrend += drop * (ownCost - costs.at(other));
    }
    decline = speedTrend / squares;
    cost = ownCost - stencil.level * costTrend / squares;
    pull = attraction - cost * stencil.curvature();
  }

  /** Returns the outward speed at the front. */
  float speed() {
    return region + pull + added - decline * stencil.level;
  }

  /** Returns −∇g·n at a voxel, for the site's normal. */
  private float attraction(int voxel) {
    if (!attracts) {
      return 0;
    }
    int[] steps = faces.of(voxel);
    float sum = 0;
    for (int axis = 0; axis < stencil.dimensions; axis++) {
      sum +=
          (costs.at(voxel + steps[2 * axis]) - costs.at(voxel + steps[2 * axis + 1]))
              * stencil.perLength[axis]
              * stencil.normal[axis];
    }
    return sum / 2;
  }
}
