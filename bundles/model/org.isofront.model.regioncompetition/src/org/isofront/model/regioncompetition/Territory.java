package org.isofront.model.regioncompetition;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.isofront.api.model.FrontPoints;
import org.isofront.contour.Contour;
import org.isofront.contour.RegionTerm;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Pointwise;

/** A region as it stands before a step. */
final class Territory {
  final Contour contour;
  final Mask mask;
  final Normal normal;
  private final Supplier<ScalarMap> distances;

  Territory(Contour contour, float[][] channels) {
    this.contour = contour;
    mask = contour.front().mask();
    boolean[] inside = mask.inside();
    normal = Normal.of(channels, mask);
    distances = Lazy.of(() -> DistanceTransform.to(new Mask(contour.layout().grid(), inside)));
  }

  /** Returns whether another region lies on this outline or just beyond it. */
  boolean borders(Territory other) {
    FrontPoints points = contour.front().points();
    Grid grid = points.grid();
    for (int i = 0; i < points.count(); i++) {
      int voxel = 0;
      for (int axis = 0; axis < 3; axis++) {
        long place = Math.round(points.positions()[axis][i] + (double) points.normals()[axis][i]);
        voxel += Math.clamp(place, 0, grid.size(axis) - 1) * grid.stride(axis);
      }
      if (other.mask.inside()[voxel]) {
        return true;
      }
    }
    return false;
  }

  /** Returns what one Gaussian for both loses against one for each, per voxel of the smaller. */
  double costOfMerging(Territory other) {
    Normal both = Normal.of(normal.channels(), joined(other));
    Normal added =
        Normal.of(
            normal.channels(),
            Pointwise.mask(mask.grid(), i -> other.mask.inside()[i] && !mask.inside()[i]));
    int smaller = Math.min(normal.moments().count(), other.normal.moments().count());
    return (both.codeLength() - normal.codeLength() - added.codeLength()) / Math.max(1, smaller);
  }

  Contour mergedWith(Territory other) {
    return contour.around(joined(other));
  }

  private Mask joined(Territory other) {
    return Pointwise.mask(mask.grid(), i -> mask.inside()[i] || other.mask.inside()[i]);
  }

  /** Returns this region's lead at each voxel over the best rival there. */
  IntToDoubleFunction gain(Normal background, List<Territory> neighbours) {
    IntToDoubleFunction lead = normal.against(background);
    double near = 2 * contour.layout().spacing();
    for (Territory neighbour : neighbours) {
      float[] away = neighbour.distances.get().values();
      IntToDoubleFunction overNeighbour = normal.against(neighbour.normal);
      IntToDoubleFunction overOthers = lead;
      lead =
          voxel ->
              Math.min(
                  overOthers.applyAsDouble(voxel),
                  away[voxel] < near ? overNeighbour.applyAsDouble(voxel) : Double.MAX_VALUE);
    }
    IntToDoubleFunction overAll = lead;
    return voxel -> RegionTerm.bounded(overAll.applyAsDouble(voxel));
  }
}
