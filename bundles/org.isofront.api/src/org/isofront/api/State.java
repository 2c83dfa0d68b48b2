package org.isofront.api;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.isofront.image.InputException;

/**
 * What a service has learned: an immutable tree of numbers, texts and arrays, which a trained file
 * holds.
 *
 * @param version the service's own number for this layout, by which it reads older ones
 * @param entries each a {@code Double}, {@code String}, {@code int[]}, {@code float[]}, {@code
 *     double[]}, or list of states
 */
public record State(int version, Map<String, Object> entries) {
  /** The state of a service that learns nothing. */
  public static final State EMPTY = ofVersion(0);

  public State {
    entries = Collections.unmodifiableMap(new TreeMap<>(entries));
  }

  public static State ofVersion(int version) {
    return new State(version, Map.of());
  }

  public State with(String key, double number) {
    return put(key, number);
  }

  public State with(String key, String text) {
    return put(key, text);
  }

  public State with(String key, int[] numbers) {
    return put(key, numbers);
  }

  public State with(String key, float[] numbers) {
    return put(key, numbers);
  }

  public State with(String key, double[] numbers) {
    return put(key, numbers);
  }

  public State with(String key, State child) {
    return with(key, List.of(child));
  }

  public State with(String key, List<State> children) {
    return put(key, List.copyOf(children));
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  public double number(String key) {
    return get(key, Double.class);
  }

  public String text(String key) {
    return get(key, String.class);
  }

  public int[] ints(String key) {
    return get(key, int[].class);
  }

  public float[] floats(String key) {
    return get(key, float[].class);
  }

  public double[] doubles(String key) {
    return get(key, double[].class);
  }

  public State child(String key) {
    return children(key).getFirst();
  }

  public List<State> children(String key) {
    List<?> children = get(key, List.class);
    return children.stream().map(State.class::cast).toList();
  }

  /**
   * Returns this state, or refuses it if it was written by a later version than a service knows.
   */
  public State atMost(int newestVersion) {
    if (version > newestVersion) {
      throw new InputException(
          "the trained file was made by a newer version of one of its methods; update that bundle, or train again");
    }
    return this;
  }

  private State put(String key, Object value) {
    Map<String, Object> more = new HashMap<>(entries);
    more.put(key, value);
    return new State(version, more);
  }

  private <T> T get(String key, Class<T> type) {
    Object value = entries.get(key);
    if (value == null || !type.isInstance(value)) {
      throw new InputException("the trained file lacks the entry \"" + key + "\"; train again");
    }
    return type.cast(value);
  }
}
