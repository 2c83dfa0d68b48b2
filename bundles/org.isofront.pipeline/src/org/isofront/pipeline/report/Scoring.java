package org.isofront.pipeline.report;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.isofront.api.metric.Metric;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.pipeline.Catalogue;

/** Scores results by the metrics that were installed when it was made. */
public final class Scoring {
  private final List<Metric> metrics;

  public Scoring(Catalogue catalogue) {
    this(catalogue.services(Metric.class));
  }

  public Scoring(List<Metric> metrics) {
    this.metrics = List.copyOf(metrics);
  }

  /** Returns the scores of all metrics; of two with one name, the first counts. */
  public List<Metric.Score> scores() {
    Set<String> seen = new HashSet<>();
    return metrics.stream()
        .flatMap(metric -> metric.scores().stream())
        .filter(score -> seen.add(score.name()))
        .toList();
  }

  /** Returns each score by its name, or NaN where it is undefined. The masks lie on one grid. */
  public Map<String, Double> measure(Mask result, Mask truth) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (Metric metric : metrics) {
      double[] measured = metric.measure(result, truth);
      for (int i = 0; i < measured.length; i++) {
        values.putIfAbsent(metric.scores().get(i).name(), measured[i]);
      }
    }
    return values;
  }

  /** Returns the unit of a ratio (0), a length (1), a surface (2) or a volume (3) on a grid. */
  public static String unit(int dimension, Grid grid) {
    return unit(dimension, grid.dimensions(), grid.unit().symbol());
  }

  /** Does likewise for an image of 2 or 3 dimensions, given its unit of length. */
  public static String unit(int dimension, int dimensions, String length) {
    int power = dimension < 2 ? dimension : dimension + dimensions - 3;
    return power == 0 ? "" : length + List.of("", "²", "³").get(power - 1);
  }

  /** Says which mask is empty: "result", "truth", "both", or else nothing. */
  public static String emptiness(Mask result, Mask truth) {
    return result.isEmpty() ? truth.isEmpty() ? "both" : "result" : truth.isEmpty() ? "truth" : "";
  }
}
