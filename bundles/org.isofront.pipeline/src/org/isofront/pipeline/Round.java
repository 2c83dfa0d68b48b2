package org.isofront.pipeline;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Settings;

/**
 * One chain of stages, in the order in which they run.
 *
 * @param parameters those of {@link RoundSettings} that differ from their defaults
 */
public record Round(Map<String, String> parameters, List<Stage> stages) {
  /** The kinds of stage, in order. */
  public static final List<Kind> KINDS =
      List.of(
          Kind.FEATURE,
          Kind.CLASSIFIER,
          Kind.FIELD,
          Kind.INFERENCE,
          Kind.START,
          Kind.MODEL,
          Kind.PRIOR);

  public Round {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
    stages = stages.stream().sorted(Comparator.comparing(Stage::kind)).toList();
  }

  /** Returns whether a round may have several stages of a kind. */
  public static boolean takesSeveral(Kind kind) {
    return kind == Kind.FEATURE || kind == Kind.PRIOR;
  }

  /** Returns the key of a kind in a pipeline file, such as "features" or "model". */
  public static String key(Kind kind) {
    return kind.id() + (takesSeveral(kind) ? "s" : "");
  }

  static Optional<Kind> kind(String key) {
    return KINDS.stream().filter(kind -> key(kind).equals(key)).findFirst();
  }

  public List<Stage> stages(Kind kind) {
    return stages.stream().filter(stage -> stage.kind() == kind).toList();
  }

  /** Returns this round with all stages of a kind replaced. */
  public Round with(Kind kind, List<Stage> replacement) {
    return new Round(
        parameters,
        Stream.concat(stages.stream().filter(stage -> stage.kind() != kind), replacement.stream())
            .toList());
  }

  public Round with(String parameter, String value) {
    Map<String, String> changed = new LinkedHashMap<>(parameters);
    changed.put(parameter, value);
    return new Round(changed, stages);
  }

  public RoundSettings settings() {
    return Settings.parse(RoundSettings.class, parameters, _ -> Optional.empty());
  }
}
