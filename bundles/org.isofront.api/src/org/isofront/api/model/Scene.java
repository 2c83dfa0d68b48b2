package org.isofront.api.model;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Trait;
import org.isofront.image.Mask;

/**
 * All that a deformable model sees, on the scan's grid. Its front keeps the scan's seeds on their
 * own sides.
 *
 * @param evidence is present if the model needs {@link Trait#EVIDENCE}
 * @param priors terms to add to the model's own
 */
public record Scene(
    Scan scan, Shape start, Optional<Evidence> evidence, List<Term> priors, Progress progress) {
  /** Returns this scene with other priors. */
  public Scene withPriors(Term... terms) {
    return new Scene(scan, start, evidence, List.of(terms), progress);
  }

  /** Returns a scene with no evidence and no priors. */
  public static Scene of(Scan scan, Mask start) {
    return new Scene(scan, new Shape(start), Optional.empty(), List.of(), Progress.NONE);
  }
}
