package org.isofront.api.model;

import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.image.InputException;
import org.isofront.image.Mask;

/** A service that gives a deformable model its first shape. */
public interface Start<S extends Record> extends Service<S> {
  /**
   * What a start may be made from, besides the scan's seeds.
   *
   * @param given the user's first mask or curves
   * @param inferred the labels from the stages before, or else the previous round's result
   */
  record Hints(Scan scan, Optional<Shape> given, Optional<Mask> inferred) {}

  /**
   * Returns the first shape on the scan's grid.
   *
   * @throws InputException if the user must supply something first
   */
  Shape shape(Hints hints, S settings, Progress progress);
}
