package org.isofront.experiment.run;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.isofront.image.InputException;

/** Users' names as the names of files. */
public final class Names {
  private static final int LONGEST = 80;

  private Names() {}

  /**
   * Returns a name with nothing that a file system, a shell or LaTeX would take for more than text.
   */
  public static String ofFile(String name) {
    String plain = name.replaceAll("[^\\p{L}\\p{N}_.+=-]+", "_").replaceAll("^[_.-]+|[_.]+$", "");
    return plain.isEmpty() || plain.length() > LONGEST ? Digests.key(name) : plain;
  }

  static void checkDistinct(String what, List<String> names) {
    if (names.isEmpty()) {
      throw new InputException("the experiment has no " + what + "; add one");
    }
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(ofFile(name).toLowerCase(Locale.ROOT))) {
        throw new InputException(
            "two " + what + " are called " + name + ", or nearly so; give each its own name");
      }
    }
  }
}
