package org.isofront.classifier.given;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.classifier.DirectClassifier;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/**
 * Takes one channel, as its file holds it, for the probability of the object, so that any field or
 * model can refine it.
 */
@Component
@About(
    id = "given",
    summary =
        "Takes a probability map made elsewhere, such as a neural network's, from one channel.")
public final class GivenProbability implements DirectClassifier<GivenProbability.Settings> {
  private static final int VOXELS_PER_TASK = 1 << 15;

  /** How far rounding or interpolation may have carried a probability beyond 0 or 1. */
  private static final double SLACK = 1e-3;

  /** What the channel's values are. */
  public enum Encoding {
    PROBABILITY(1),
    PERCENT(100),
    BYTE(255),
    LOG_ODDS(Double.NaN);

    private final double certainty;

    Encoding(double certainty) {
      this.certainty = certainty;
    }

    private double logOdds(float value) {
      if (this == LOG_ODDS) {
        return Math.clamp(value, -Logistic.SURE, Logistic.SURE);
      }
      double probability = value / certainty;
      return Math.abs(probability - 0.5) <= 0.5 + SLACK ? Logistic.logit(probability) : Double.NaN;
    }
  }

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "0",
              min = 0,
              help = "The channel that holds the map, counted from 1; 0 takes the last.")
          int channel,
      @Parameter(
              value = "probability",
              help =
                  "The values run from 0 to 1 (probability), to 100 (percent), to 255 (byte), or are log-odds.")
          Encoding encoding) {}

  @Override
  public ScalarMap logOdds(Scan scan, Settings settings, Progress progress) {
    if (settings.channel > scan.channelCount()) {
      throw new InputException(
          "given: there is no channel "
              + settings.channel
              + " among "
              + scan.channelCount()
              + "; add the probability map after the image");
    }
    Image.Channel map =
        scan.raw()
            .channels()
            .get((settings.channel == 0 ? scan.channelCount() : settings.channel) - 1);
    float[] values = map.values();
    float[] logOdds = new float[values.length];
    Parallel.ranges(
        values.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            logOdds[i] = (float) settings.encoding.logOdds(values[i]);
            if (Float.isNaN(logOdds[i])) {
              throw new InputException(
                  "channel "
                      + map.name()
                      + " is no probability map: it holds "
                      + Numbers.brief(values[i])
                      + "; give the map as the last image, or set classifier.encoding to percent, byte or log-odds");
            }
          }
        });
    return new ScalarMap(scan.grid(), logOdds);
  }
}
