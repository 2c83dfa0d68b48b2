package org.isofront.api.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.DistanceTransform;

/** A service that gives a deformable model its first shape. */
public interface Start<S extends Record> extends Service<S> {
  /**
   * What a start may be made from, besides the scan's seeds.
   *
   * @param given the user's first mask or curves
   * @param inferred the labels from the stages before, or else the previous round's result
   */
  record Hints(Scan scan, Optional<Shape> given, Supplier<Optional<Mask>> inferred) {
    /** Returns the voxels within a radius, in voxels, of the object's seeds, if there are any. */
    public Optional<Shape> bubbles(double radius) {
      Marks seeds = scan.seeds();
      return seeds.has(Marks.OBJECT)
          ? Optional.of(
              new Shape(
                  seeds.imposeOn(
                      DistanceTransform.to(seeds.object())
                          .above(radius * scan.grid().finestSpacing())
                          .inverted()),
                  List.of(),
                  true))
          : Optional.empty();
    }
  }

  /**
   * Returns the first shape on the scan's grid.
   *
   * @throws InputException if the user must supply something first
   */
  Shape shape(Hints hints, S settings, Progress progress);
}
