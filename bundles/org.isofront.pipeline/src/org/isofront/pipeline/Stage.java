package org.isofront.pipeline;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.isofront.api.Kind;

/**
 * One service in a pipeline. It holds texts only, so it outlives the service.
 *
 * @param name {@code id} or {@code id@version}
 * @param parameters those that differ from their defaults, as a user writes them
 */
public record Stage(Kind kind, String name, Map<String, String> parameters) {
  public Stage {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
  }

  public Stage(Kind kind, String name) {
    this(kind, name, Map.of());
  }

  /** Returns the name without its version. */
  public String id() {
    return name.replaceFirst("@.*", "");
  }

  public Stage with(String parameter, String value) {
    Map<String, String> changed = new LinkedHashMap<>(parameters);
    changed.put(parameter, value);
    return new Stage(kind, name, changed);
  }
}
