package org.isofront.experiment.run;

import java.util.List;
import java.util.Optional;

/**
 * A place in the table of results.
 *
 * @param fold counted from 0
 * @param repeat counted from 0
 * @param candidates the run that each candidate would make
 */
record Cell(
    String data, Variant variant, int fold, int repeat, List<Run> candidates, Choice choice) {
  /** Returns the run, once the choice is made. */
  Optional<Run> run() {
    return choice.best().stream().mapToObj(candidates::get).findFirst();
  }

  /** Returns a run with the case, the object and the shared stages of whichever is chosen. */
  Run typical() {
    return candidates.getFirst();
  }
}
