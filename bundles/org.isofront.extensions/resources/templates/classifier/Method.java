package @PACKAGE@;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Kernels;
import org.osgi.service.component.annotations.Component;

/**
 * Linear discriminant analysis with a diagonal covariance: log-odds = Σ (μ₁ − μ₀)(x − (μ₁ + μ₀) /
 * 2) / σ².
 */
@Component
@About(id = "@ID@", summary = "Compares each voxel with the mean features of object and background.")
public final class @CLASS@ implements Classifier<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(
              value = "0.01",
              min = 1e-9,
              help = "Added to each variance. Higher gives less certain answers.")
          double ridge) {}

  @Override
  public State fit(Samples samples, Settings settings, Progress progress) {
    double[] slopes = new double[samples.columns().length];
    double bias = 0;
    for (int feature = 0; feature < slopes.length; feature++) {
      progress.checkCancelled();
      float[] column = samples.columns()[feature];
      double object = mean(column, samples.rowsOf(true));
      double background = mean(column, samples.rowsOf(false));
      double variance =
          IntStream.range(0, column.length)
              .mapToDouble(
                  i -> Math.pow(column[i] - (samples.labels()[i] ? object : background), 2))
              .average()
              .orElseThrow();
      slopes[feature] = (object - background) / (variance + settings.ridge());
      bias -= slopes[feature] * (object + background) / 2;
    }
    return State.ofVersion(1).with("slopes", slopes).with("bias", bias);
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    double[] slopes = state.atMost(1).doubles("slopes");
    float bias = (float) state.number("bias");
    return columns -> {
      float[] logOdds = new float[columns[0].length];
      Arrays.fill(logOdds, bias);
      for (int feature = 0; feature < slopes.length; feature++) {
        Kernels.addScaled(columns[feature], (float) slopes[feature], logOdds);
      }
      return logOdds;
    };
  }

  private static double mean(float[] column, int[] rows) {
    return IntStream.of(rows).mapToDouble(row -> column[row]).average().orElseThrow();
  }
}
