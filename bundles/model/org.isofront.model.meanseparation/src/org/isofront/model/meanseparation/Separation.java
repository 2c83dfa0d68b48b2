package org.isofront.model.meanseparation;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.levelset.Band;
import org.isofront.levelset.Moments;
import org.isofront.levelset.Partition;
import org.isofront.levelset.RegionForce;

/**
 * The force on one front. A voxel of value x that joins region i moves its mean mᵢ by (x − mᵢ) /
 * Aᵢ, so it gains H (∂ log S² / ∂mᵢ · (x − mᵢ) + balance) / Aᵢ. S² is the determinant of the Gram
 * matrix G of the edges eᵢ = mᵢ − m₀, so the gradient of its logarithm is 2 G⁻¹ e.
 */
final class Separation implements RegionForce {
  private static final double LEAST_SQUARE = 1e-6;

  private final Partition partition;
  private final int front;
  private final Supplier<float[][]> source;
  private final double balance;
  private float[][] channels = new float[0][];

  /** By region, the gain's slope in each channel, and last its constant. */
  private final float[][] gains;

  private double harmonicSize;

  Separation(Partition partition, int front, Supplier<float[][]> source, double balance) {
    this.partition = partition;
    this.front = front;
    this.source = source;
    this.balance = balance;
    gains = new float[partition.regionCount()][];
    update();
  }

  @Override
  public void update() {
    partition.refresh();
    channels = source.get();
    harmonicSize = 1 / (1 / size(0) + 1 / size(1));
    RealMatrix edges = edges();
    RealMatrix gradients =
        new LUDecomposition(gram(edges), 0).getSolver().solve(edges).scalarMultiply(2);
    for (int region = 0; region < gains.length; region++) {
      gains[region] = new float[channels.length + 1];
      double constant = balance;
      for (int c = 0; c < channels.length; c++) {
        double slope =
            region == 0
                ? -Arrays.stream(gradients.getColumn(c)).sum()
                : gradients.getEntry(region - 1, c);
        gains[region][c] = (float) (harmonicSize * slope / size(region));
        constant -= slope * partition.moments(region).mean(c);
      }
      gains[region][channels.length] = (float) (harmonicSize * constant / size(region));
    }
  }

  private double size(int region) {
    return Math.max(1, partition.moments(region).count());
  }

  private RealMatrix edges() {
    double[][] edges = new double[gains.length - 1][channels.length];
    for (int region = 1; region < gains.length; region++) {
      Moments moments = partition.moments(region);
      Arrays.setAll(edges[region - 1], c -> moments.mean(c) - partition.moments(0).mean(c));
    }
    return MatrixUtils.createRealMatrix(edges);
  }

  private static RealMatrix gram(RealMatrix edges) {
    RealMatrix gram = edges.multiply(edges.transpose());
    return gram.add(
        MatrixUtils.createRealIdentityMatrix(gram.getRowDimension())
            .scalarMultiply(LEAST_SQUARE + 1e-12 * gram.getTrace()));
  }

  @Override
  public float at(int voxel) {
    float[] inside = gains[partition.region(voxel, front, true)];
    float[] outside = gains[partition.region(voxel, front, false)];
    float force = inside[channels.length] - outside[channels.length];
    for (int c = 0; c < channels.length; c++) {
      force += (inside[c] - outside[c]) * channels[c][voxel];
    }
    return force;
  }

  /** The first front bears the energy for both. */
  @Override
  public double energy(Band band) {
    double sizes =
        IntStream.range(0, gains.length).mapToDouble(region -> Math.log(size(region))).sum();
    return front > 0
        ? 0
        : -harmonicSize
            * band.grid().voxelVolume()
            * (Math.log(new LUDecomposition(gram(edges()), 0).getDeterminant()) + balance * sizes);
  }
}
