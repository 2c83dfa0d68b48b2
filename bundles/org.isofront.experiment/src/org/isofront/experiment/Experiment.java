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

  /** Returns this experiment with one parameter of a runner changed. */
  public Experiment withRunnerParameter(String runner, String name, String value) {
    Map<String, Map<String, String>> all = new LinkedHashMap<>(runners);
    Map<String, String> own = new LinkedHashMap<>(runners.getOrDefault(runner, Map.of()));
    own.put(name, value);
    all.put(runner, own);
    return new Experiment(title, data, parameters, methods, metrics, all);
  }
}
