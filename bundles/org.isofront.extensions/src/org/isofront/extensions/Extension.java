package org.isofront.extensions;

import java.util.List;
import java.util.Locale;

/**
 * A bundle that the user can switch: one they installed, or a shipped algorithm.
 *
 * @param offers its services and presets while it is active, such as "model snake"
 * @param problem why it is {@link Condition#BROKEN}, and else empty
 */
public record Extension(
    Release release, boolean shipped, Condition condition, List<String> offers, String problem) {
  /** Whether a bundle serves. */
  public enum Condition {
    ACTIVE,
    STOPPED,
    /** It is shipped, and the user has installed another build of the same release. */
    REPLACED,
    /** It is installed but cannot start, as after a library that it needs was removed. */
    BROKEN;

    /** Returns the word that users see. */
    public String text() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Returns "shipped" or "installed". */
  public String origin() {
    return shipped ? "shipped" : "installed";
  }

  /** Returns what it offers, or why it offers nothing. */
  public String detail() {
    return offers.isEmpty() ? problem : String.join(", ", offers);
  }

  /** Returns the name under which its being stopped is stored, which outlasts a shipped version. */
  String key() {
    return shipped ? release.name() : release.toString();
  }

  /**
   * Tells whether the user means it by a symbolic name or a service's id, with or without a
   * version.
   */
  boolean answersTo(String wanted) {
    String id = wanted.split("@", -1)[0];
    boolean named =
        id.equals(release.name())
            || release.name().endsWith("." + id.replace("-", ""))
            || offers.stream().anyMatch(offer -> offer.endsWith(" " + id));
    return named
        && (id + "@" + release.version() + ".")
            .startsWith(wanted.contains("@") ? wanted + "." : id);
  }
}
