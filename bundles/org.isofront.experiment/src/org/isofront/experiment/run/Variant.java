package org.isofront.experiment.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.isofront.experiment.Method;
import org.isofront.image.InputException;

/**
 * A method at one point of its grid: a row of the tables.
 *
 * @param point the grid's values
 * @param candidates the combinations to choose among; one without changes if nothing is chosen
 */
public record Variant(
    String name, Method method, Map<String, String> point, List<Map<String, String>> candidates) {
  private static final int MAX_COMBINATIONS = 10_000;

  static List<Variant> of(Method method) {
    List<Map<String, String>> candidates = combinations(method.choose());
    return combinations(method.grid()).stream()
        .map(point ->
            new Variant(
                method.name() + (point.isEmpty() ? "" : " (" + brief(point) + ")"),
                method,
                point,
                candidates))
        .toList();
  }

  /** Returns changes by the last words of their keys, as far as those tell them apart. */
  private static String brief(Map<String, String> changes) {
    UnaryOperator<String> last = key -> key.substring(key.lastIndexOf('.') + 1);
    return text(
        changes,
        changes.keySet().stream().map(last).distinct().count() == changes.size()
            ? last
            : UnaryOperator.identity());
  }

  static String text(Map<String, String> changes, UnaryOperator<String> key) {
    return changes.entrySet().stream()
        .map(change -> key.apply(change.getKey()) + "=" + change.getValue())
        .collect(Collectors.joining(", "));
  }

  private static List<Map<String, String>> combinations(Map<String, List<String>> values) {
    List<Map<String, String>> all = List.of(Map.of());
    for (Map.Entry<String, List<String>> axis : values.entrySet()) {
      if ((long) all.size() * axis.getValue().size() > MAX_COMBINATIONS) {
        throw new InputException(
            "the values of "
                + String.join(", ", values.keySet())
                + " have more combinations than the limit of 10,000; list fewer");
      }
      all =
          all.stream()
              .flatMap(point ->
                  axis.getValue().stream()
                      .map(value -> {
                        Map<String, String> more = new LinkedHashMap<>(point);
                        more.put(axis.getKey(), value);
                        return more;
                      }))
              .toList();
    }
    return all;
  }
}
