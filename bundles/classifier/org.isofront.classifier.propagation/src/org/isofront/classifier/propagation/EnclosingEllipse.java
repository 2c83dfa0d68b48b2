package org.isofront.classifier.propagation;

import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.EllipseSearch;
import org.isofront.numerics.Regions;

/** The clearest ellipse that holds the object's seeds, within a closed background stroke. */
final class EnclosingEllipse {
  private static final int SEEDS_TESTED = 48;

  private EnclosingEllipse() {}

  /**
   * Returns the depth in that ellipse, in pixels, which serves as log-odds, if there is one with a
   * given edge strength.
   */
  static Optional<ScalarMap> find(ScalarMap image, Marks seeds, double leastEdge) {
    Grid grid = image.grid();
    Mask stroke = seeds.background();
    Mask filled = Regions.fillHoles(stroke);
    Mask inside =
        Regions.of(
                Mask.of(grid, i -> filled.inside()[i] && !stroke.inside()[i]),
                Regions.Connectivity.FACES)
            .touching(seeds.object());
    Mask allowed =
        inside.isEmpty()
            ? Regions.of(stroke.inverted(), Regions.Connectivity.FACES).touching(seeds.object())
            : inside;
    int[] object = Columns.thin(seeds.object().indices(), SEEDS_TESTED);
    EllipseSearch.Found found =
        new EllipseSearch(image, allowed, allowed.bounds(), 1)
            .best(
                ellipse -> {
                  int left = 0;
                  for (int i : object) {
                    left +=
                        ellipse.radius(grid.coordinate(i, 0), grid.coordinate(i, 1)) > 1 ? 1 : 0;
                  }
                  return -left / (double) object.length;
                });
    return found.score() > leastEdge ? Optional.of(found.ellipse().depth(grid)) : Optional.empty();
  }
}
