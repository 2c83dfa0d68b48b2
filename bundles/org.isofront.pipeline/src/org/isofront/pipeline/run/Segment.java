package org.isofront.pipeline.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Status;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;

/**
 * One object of a result.
 *
 * @param part the object, on a crop of the image's grid
 * @param probabilityPart on the same crop, if it was asked for and the pipeline has a classifier or
 *     a field
 * @param iterations of the last round's model, or else of its solver
 * @param curves a parametric model's outline, in the world
 * @param mesh a parametric model's surface, in the world
 * @param maps the model's further maps, on its working grid
 */
public record Segment(
    Target target,
    Grid grid,
    Mask part,
    Optional<ScalarMap> probabilityPart,
    Status status,
    int iterations,
    List<Curve> curves,
    Optional<Mesh> mesh,
    Map<String, ScalarMap> maps) {
  /** Returns the voxels of the image that the parts cover. */
  public Box box() {
    return grid.covering(part.grid());
  }

  /** Returns the object on the image's grid. */
  public Mask mask() {
    return new Mask(grid, part.crop(grid.bounds().relativeTo(box())).inside());
  }

  /** Returns the object's probability on the image's grid. */
  public Optional<ScalarMap> probability() {
    return probabilityPart.map(
        map -> new ScalarMap(grid, map.crop(grid.bounds().relativeTo(box())).values()));
  }
}
