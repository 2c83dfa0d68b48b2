package org.isofront.api.field;

import java.util.Optional;
import org.isofront.api.Scan;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.Features;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;

/** What the stages before the field have found in one scan. */
public interface Observation {
  Scan scan();

  /** Returns the features, of which there may be none. */
  Features features();

  /**
   * Returns the classifier's log-odds on the crop of a box, if there is a classifier. For a
   * training case they are out-of-fold.
   */
  Optional<ScalarMap> logOdds(Box box);

  /** Returns the classifier that gave the log-odds, if it is one that works from features. */
  Optional<Predictor> predictor();
}
