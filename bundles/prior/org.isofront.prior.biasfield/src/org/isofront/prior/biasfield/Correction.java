package org.isofront.prior.biasfield;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.GoldenSection;

/** The channels divided by their fields, which are fitted again before each step. */
final class Correction implements Term {
  private static final int SAMPLE = 6000;
  private static final float MOST_BIAS = 4;

  /** The image is corrected anew only when a coefficient has moved by this much. */
  private static final double NOTICEABLE = 0.003;

  private final Scan scan;
  private final Polynomials polynomials;
  private final int[] sample;
  private final List<FieldFit> fits;
  private List<double[]> applied;
  private List<ScalarMap> corrected;

  Correction(Scan scan, Polynomials polynomials) {
    this.scan = scan;
    this.polynomials = polynomials;
    int voxels = scan.grid().voxelCount();
    sample =
        IntStream.range(0, Math.min(SAMPLE, voxels))
            .map(i -> GoldenSection.spread(i, SAMPLE, voxels))
            .toArray();
    double[][] monomials = Arrays.stream(sample).mapToObj(polynomials::at).toArray(double[][]::new);
    fits =
        IntStream.range(0, scan.channelCount())
            .mapToObj(c -> new FieldFit(polynomials, monomials, sampled(c)))
            .toList();
    applied = Collections.nCopies(fits.size(), new double[polynomials.count()]);
    corrected = scan.channels();
  }

  private float[] sampled(int channel) {
    float[] raw = scan.raw().channel(channel).values();
    float[] values = new float[sample.length];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          Float.isFinite(raw[sample[i]])
              ? raw[sample[i]]
              : (float) scan.normalisation(channel).centre();
    }
    return values;
  }

  @Override
  public void update(Front front) {
    boolean[] inside = new boolean[sample.length];
    for (int i = 0; i < inside.length; i++) {
      inside[i] = front.mask().inside()[sample[i]];
    }
    List<double[]> fields = fits.stream().map(fit -> fit.refit(inside)).toList();
    if (IntStream.range(0, fits.size()).anyMatch(c -> differ(fields.get(c), applied.get(c)))) {
      applied = fields;
      corrected = IntStream.range(0, fits.size()).mapToObj(this::correct).toList();
    }
  }

  private static boolean differ(double[] one, double[] other) {
    return IntStream.range(1, one.length).anyMatch(k -> Math.abs(one[k] - other[k]) > NOTICEABLE);
  }

  private ScalarMap correct(int channel) {
    float[] raw = scan.raw().channel(channel).values();
    float[] field = polynomials.evaluate(applied.get(channel), 1 / MOST_BIAS, MOST_BIAS).values();
    return scan.normalisation(channel).apply(ScalarMap.of(scan.grid(), i -> raw[i] / field[i]));
  }

  @Override
  public Optional<List<ScalarMap>> correctedChannels() {
    return Optional.of(corrected);
  }

  @Override
  public double energy(Front front) {
    return 0;
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {}
}
