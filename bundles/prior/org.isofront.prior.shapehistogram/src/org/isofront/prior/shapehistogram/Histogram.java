package org.isofront.prior.shapehistogram;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The share of a shape's inside in each polar bin. */
record Histogram(Bins bins, double[] shares) {
  static Histogram ofBall(Bins bins) {
    int shells = 500;
    double[] rings = new double[bins.rings()];
    int perRing = bins.count() / bins.rings();
    for (int shell = 0; shell < shells; shell++) {
      bins.share(
          Math.pow((shell + 0.5) / shells, 1.0 / bins.dimensions()),
          0,
          0,
          (bin, share) -> rings[bin / perRing] += share / shells);
    }
    return new Histogram(
        bins,
        IntStream.range(0, bins.count())
            .mapToDouble(bin -> rings[bin / perRing] / perRing)
            .toArray());
  }

  /** Returns the mean of some histograms, each turned to match the first. */
  static Histogram mean(List<Histogram> histograms) {
    Histogram first = histograms.getFirst();
    double[] mean = new double[first.shares.length];
    for (Histogram histogram : histograms) {
      double[] shares = histogram.turnedToward(first).shares;
      Arrays.setAll(mean, bin -> mean[bin] + shares[bin] / histograms.size());
    }
    return new Histogram(first.bins, mean);
  }

  /** Returns the rotation of this histogram that overlaps another most. */
  Histogram turnedToward(Histogram other) {
    Histogram best = this;
    double most = 0;
    for (int turn = 0; turn < bins.turns(); turn++) {
      Histogram turned = new Histogram(bins, new double[shares.length]);
      for (int bin = 0; bin < shares.length; bin++) {
        turned.shares[bins.turned(bin, turn)] = shares[bin];
      }
      double overlap = turned.overlap(other);
      if (overlap > most) {
        best = turned;
        most = overlap;
      }
    }
    return best;
  }

  /** Returns Bhattacharyya's coefficient. */
  double overlap(Histogram other) {
    double sum = Double.MIN_NORMAL;
    for (int bin = 0; bin < shares.length; bin++) {
      sum += Math.sqrt(shares[bin] * other.shares[bin]);
    }
    return sum;
  }

  /** Returns Bhattacharyya's distance to the best rotation of a prototype. */
  double distanceTo(Histogram prototype) {
    return -Math.log(overlap(prototype.turnedToward(this)));
  }
}
