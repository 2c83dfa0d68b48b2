package org.isofront.api.model;

import org.isofront.api.field.Potentials;
import org.isofront.image.Box;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;

/** What the stages before a model found. Each map is computed on demand, on the crop of a box. */
public interface Evidence {
  /** See {@link Potentials#logOdds}; without a field, these are the classifier's. */
  ScalarMap logOdds(Box box);

  /** See {@link Potentials#boundaryCost}; without a field, it is one voxel's side everywhere. */
  ScalarMap boundaryCost(Box box);

  /**
   * Returns the probability of the object after inference, or without a solver that of the
   * log-odds.
   */
  ScalarMap probability(Box box);

  /**
   * Returns the evidence after classifier and field have learned again, from these labels and the
   * seeds. It stays as it is if those lack the object or the background, or if the classifier is a
   * {@link org.isofront.api.classifier.PatchClassifier}, which learns in training only.
   */
  Evidence refit(Marks labels);

  /**
   * Returns this evidence with a map on the scan's grid added to each site's log-odds, before
   * inference.
   */
  Evidence plus(ScalarMap logOdds);

  /**
   * Returns this evidence with inference confined to the unmarked sites, and the others clamped.
   */
  Evidence clampedTo(Marks marks);
}
