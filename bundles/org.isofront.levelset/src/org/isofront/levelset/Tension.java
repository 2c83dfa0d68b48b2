package org.isofront.levelset;

/**
 * The pull of an outline's cost g, in log-odds times the grid's unit of length. Its energy is ∫ g
 * over the front.
 *
 * @param attracts whether the speed is the full descent −gκ − ∇g·n, which draws the front to where
 *     g is low, or only −gκ
 */
public record Tension(VoxelFunction cost, boolean attracts) {
  /** Returns the same cost everywhere. */
  public static Tension uniform(double cost) {
    float value = (float) cost;
    return new Tension(_ -> value, false);
  }

  /** Returns the tension of a weighted length. */
  public static Tension geodesic(VoxelFunction cost) {
    return new Tension(cost, true);
  }

  double energy(Band band) {
    Balance balance = new Balance(band, _ -> 0, new Tension(cost, false), 0);
    double sum = 0;
    for (int site : band.sites()) {
      balance.moveTo(site);
      sum += balance.cost * balance.stencil.density();
    }
    return sum * band.grid().voxelVolume();
  }
}
