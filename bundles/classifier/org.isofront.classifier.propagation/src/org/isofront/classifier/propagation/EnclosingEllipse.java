package org.isofront.classifier.propagation;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Ellipse;
import org.isofront.numerics.EllipseSearch;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Regions;

/**
 * The clearest ellipse that holds the object's seeds, within a closed background stroke. Where it
 * runs along a thin wall, the wall belongs to the object.
 *
 * @param depth in the ellipse, in pixels, which serves as log-odds
 * @param clarity the sum of the strengths of the best edge and the best wall, each from 0 to 1
 */
record EnclosingEllipse(ScalarMap depth, double clarity) {
  private static final int SEEDS_TESTED = 48;

  /** A plain edge passes for a wall of half its strength. */
  private static final double LEAST_WALL = 0.6;

  static EnclosingEllipse find(ScalarMap image, Marks seeds) {
    Grid grid = image.grid();
    int[] object = Columns.thin(seeds.object().indices(), SEEDS_TESTED);
    ToDoubleFunction<Ellipse> holdsSeeds =
        ellipse -> {
          int left = 0;
          for (int i : object) {
            left += ellipse.radius(grid.coordinate(i, 0), grid.coordinate(i, 1)) > 1 ? 1 : 0;
          }
          return -left / (double) object.length;
        };
    Mask allowed = allowed(seeds);
    EllipseSearch search = new EllipseSearch(image, allowed, allowed.bounds(), 1);
    List<EllipseSearch.Found> both =
        Parallel.map(2, i -> i == 0 ? search.best(holdsSeeds) : search.bestWall(holdsSeeds));
    EllipseSearch.Found edge = both.getFirst();
    EllipseSearch.Found wall = both.getLast();
    return new EnclosingEllipse(
        (wall.score() > LEAST_WALL * edge.score() ? wall : edge).ellipse().depth(grid),
        Math.max(0, edge.score() + wall.score()));
  }

  private static Mask allowed(Marks seeds) {
    Mask stroke = seeds.background();
    Mask filled = Regions.fillHoles(stroke);
    Mask inside =
        Regions.of(
                Mask.of(seeds.grid(), i -> filled.inside()[i] && !stroke.inside()[i]),
                Regions.Connectivity.FACES)
            .touching(seeds.object());
    return inside.isEmpty()
        ? Regions.of(stroke.inverted(), Regions.Connectivity.FACES).touching(seeds.object())
        : inside;
  }
}
