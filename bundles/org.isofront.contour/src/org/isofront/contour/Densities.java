package org.isofront.contour;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.isofront.image.Mask;
import org.isofront.numerics.Columns;
import org.isofront.numerics.KernelDensity;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Quantiles;

/**
 * Kernel densities of the intensities inside a model and in its background, one for each channel.
 * The kernel is a share of the two regions' joint spread, so a voxel that the outline cuts in half
 * is equally likely under both.
 */
public final class Densities {
  public static final String BANDWIDTH =
      "The width of the density kernel, as a share of the intensities' spread. Higher gives smoother densities.";

  private static final int SAMPLE = 4096;
  private static final double OUTLIERS = 0.001;
  private static final double LEAST_SPREAD = 1e-3;

  private Densities() {}

  /** Returns an even sample of the voxels of a mask that are inside, or of those that are not. */
  public static int[] sample(Mask mask, boolean inside) {
    return Columns.thin((inside ? mask : mask.inverted()).indices(), SAMPLE);
  }

  /** Returns log(p inside / p background) by voxel, from a sample of the voxels of each. */
  public static IntToDoubleFunction logOdds(
      float[][] values, int[] inside, int[] background, double bandwidth) {

    KernelDensity[] ratios = new KernelDensity[values.length];
    Arrays.setAll(
        ratios,
        c ->
            ratio(
                Columns.select(values[c], inside),
                Columns.select(values[c], background),
                bandwidth));
    return voxel -> {
      double sum = 0;
      for (int c = 0; c < values.length; c++) {
        sum += ratios[c].logDensity(values[c][voxel]);
      }
      return sum;
    };
  }

  private static KernelDensity ratio(float[] inside, float[] background, double bandwidth) {
    Quantiles one = Quantiles.of(inside);
    Quantiles other = Quantiles.of(background);
    double spread =
        (Math.max(one.at(0.84), other.at(0.84)) - Math.min(one.at(0.16), other.at(0.16))) / 2;
    double width = bandwidth * Math.max(LEAST_SPREAD, spread);
    double least = Math.min(one.at(OUTLIERS), other.at(OUTLIERS)) - 3 * width;
    double most = Math.max(one.at(1 - OUTLIERS), other.at(1 - OUTLIERS)) + 3 * width;
    KernelDensity ratio = KernelDensity.withBandwidth(inside, least, most, width);
    Kernels.addScaled(
        KernelDensity.withBandwidth(background, least, most, width).logDensities(),
        -1,
        ratio.logDensities());
    return ratio;
  }
}
