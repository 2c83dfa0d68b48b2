package org.isofront.experiment.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.isofront.api.metric.Metric;
import org.isofront.pipeline.report.Json;
import org.isofront.pipeline.report.Scoring;
import org.jspecify.annotations.Nullable;

/**
 * How a run or a training ended.
 *
 * @param error why it failed, or nothing
 * @param scores by name, with NaN where one is undefined
 * @param figures "seconds", "iterations", perhaps "energy", and "seconds_" with each stage that was
 *     timed
 * @param empty which of the two masks are empty, as {@link Scoring#emptiness} says
 * @param unit of lengths, as a symbol
 * @param dimensions of the image, or 0 if it could not be read
 * @param scoredBy the digest of the truth and the metrics
 */
public record Outcome(
    String status,
    String error,
    Map<String, Double> scores,
    Map<String, Double> figures,
    String empty,
    String unit,
    int dimensions,
    String scoredBy) {
  public static final String SECONDS = "seconds";
  public static final String ENERGY = "energy";

  private static final double FORMAT = 1;

  static Outcome failure(String error, String scoredBy) {
    return new Outcome("failed", error, Map.of(), Map.of(), "", "", 0, scoredBy);
  }

  static Outcome unscored(String status, Map<String, Double> figures) {
    return new Outcome(status, "", Map.of(), figures, "", "", 0, "");
  }

  public boolean failed() {
    return !error.isEmpty();
  }

  /** Returns a score. A failure counts as an empty mask would: no overlap, and no distance. */
  public double score(Metric.Score score) {
    boolean overlap = score.dimension() == 0 && score.better() == Metric.Better.HIGHER;
    return scores.getOrDefault(score.name(), failed() && overlap ? 0 : Double.NaN);
  }

  public double figure(String name) {
    return figures.getOrDefault(name, Double.NaN);
  }

  String json() {
    return Json.line(
        new TreeMap<>(
            Map.of(
                "format",
                1,
                "status",
                status,
                "error",
                error,
                "scores",
                scores,
                "figures",
                figures,
                "empty",
                empty,
                "unit",
                unit,
                "dimensions",
                dimensions,
                "scored_by",
                scoredBy)));
  }

  /**
   * Reads a record. One that is damaged or of another format is taken as absent, and made again.
   */
  static Optional<Outcome> of(String json) {
    return Json.object(json)
        .filter(object -> Objects.equals(object.get("format"), FORMAT))
        .map(object -> {
          UnaryOperator<String> text = name -> String.valueOf(object.get(name));
          return new Outcome(
              text.apply("status"),
              text.apply("error"),
              numbers(object.get("scores")),
              numbers(object.get("figures")),
              text.apply("empty"),
              text.apply("unit"),
              object.get("dimensions") instanceof Double number ? number.intValue() : 0,
              text.apply("scored_by"));
        });
  }

  private static Map<String, Double> numbers(@Nullable Object object) {
    Map<String, Double> numbers = new LinkedHashMap<>();
    if (object instanceof Map<?, ?> map) {
      map.forEach((name, value) ->
          numbers.put(name.toString(), value instanceof Double number ? number : Double.NaN));
    }
    return numbers;
  }
}
