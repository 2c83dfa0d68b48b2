package org.isofront.experiment.run;

import java.nio.file.Path;
import java.util.function.Supplier;

/** Where a run's seeds or first mask come from, or another tool's mask. */
sealed interface Guide {
  /** Returns the digest of all that it depends on. */
  String key();

  /** There is none. */
  record None() implements Guide {
    @Override
    public String key() {
      return "none";
    }
  }

  /** It is drawn from the truth, in a way that is named by a word and a random seed. */
  record Simulated(String way, int seed, String truthKey) implements Guide {
    @Override
    public String key() {
      return way + seed + truthKey;
    }
  }

  /** It is read from a file, whose values mean what a data set's options say. */
  record Stored(Supplier<Path> file, int background, int unmarked, String key) implements Guide {}
}
