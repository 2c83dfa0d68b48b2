package org.isofront.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Settings;

/**
 * A comparison of methods. It holds texts as a user writes them, so that forms can edit it.
 *
 * @param parameters those of {@link Protocol} that differ from their defaults
 * @param metrics names of scores; the first one ranks cases and chooses parameters
 * @param runners the parameters of each runner, by its id
 */
public record Experiment(
    String title,
    List<DataSource> data,
    Map<String, String> parameters,
    List<Method> methods,
    List<String> metrics,
    Map<String, Map<String, String>> runners) {
  public static final List<String> DEFAULT_METRICS = List.of("dice", "hd95", "assd");

  public Protocol protocol() {
    return Settings.parse(Protocol.class, parameters, _ -> Optional.empty());
  }

  public Experiment withData(List<DataSource> other) {
    return new Experiment(title, List.copyOf(other), parameters, methods, metrics, runners);
  }

  public Experiment withTitle(String other) {
    return new Experiment(other, data, parameters, methods, metrics, runners);
  }

  public Experiment withParameters(Map<String, String> other) {
    return new Experiment(title, data, other, methods, metrics, runners);
  }

  public Experiment withMethods(List<Method> other) {
    return new Experiment(title, data, parameters, other, metrics, runners);
  }

  public Experiment withMetrics(List<String> other) {
    return new Experiment(title, data, parameters, methods, other, runners);
  }

  /** Returns this experiment with the parameters of a runner replaced. */
  public Experiment withRunner(String id, Map<String, String> own) {
    Map<String, Map<String, String>> all = new LinkedHashMap<>(runners);
    all.put(id, own);
    return new Experiment(title, data, parameters, methods, metrics, all);
  }
}
