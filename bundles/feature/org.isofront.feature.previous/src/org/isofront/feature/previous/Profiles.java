package org.isofront.feature.previous;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Scan;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;

/**
 * The image along the normal of the previous outline, inward and outward of a voxel, less the
 * voxel's own value.
 */
record Profiles(Scan scan, ScalarMap distance) implements FeatureSource {
  private static final int[] STEPS = {-8, -4, -2, -1, 1, 2, 4, 8};
  private static final int NORMAL_REACH = 3;

  @Override
  public List<FeatureGroup> groups() {
    Stream<String> normals =
        IntStream.range(0, scan.grid().dimensions())
            .mapToObj(axis -> "previous normal " + "xyz".charAt(axis));
    Stream<String> samples =
        Arrays.stream(STEPS)
            .boxed()
            .flatMap(step ->
                IntStream.rangeClosed(1, scan.channelCount())
                    .mapToObj(c ->
                        "channel "
                            + c
                            + ", "
                            + Math.abs(step)
                            + (step < 0 ? " outward" : " inward")));
    return List.of(new FeatureGroup("profile", Stream.concat(normals, samples).toList()));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    Grid grid = scan.grid();
    double voxel = grid.finestSpacing();
    float[][] normals = Arrays.copyOf(columns, grid.dimensions());
    findNormals(voxels, normals);
    List<ScalarMap> levels =
        IntStream.range(0, scan.channelCount())
            .mapToObj(c ->
                scan.scaleSpace(c).around(voxels.box(), STEPS[STEPS.length - 1] * voxel, voxel))
            .toList();
    Grid level = levels.getFirst().grid();
    int[] centres = voxels.nearestIn(level, Vec3.ZERO);
    int column = normals.length;
    for (int step : STEPS) {
      int[] places = along(voxels, normals, step * voxel, level);
      for (ScalarMap map : levels) {
        Voxels.gather(map, places, columns[column]);
        Voxels.subtract(map, centres, columns[column++]);
      }
    }
  }

  private void findNormals(Voxels voxels, float[][] normals) {
    Grid grid = scan.grid();
    float[] squares = Columns.constant(voxels.count(), 1e-12f);
    for (int axis = 0; axis < normals.length; axis++) {
      double length = Math.max(NORMAL_REACH * grid.finestSpacing(), grid.spacing().get(axis));
      float[] slopes = normals[axis];
      Voxels.gather(
          distance, voxels.nearestIn(grid, Mat3.IDENTITY.column(axis).times(length)), slopes);
      Voxels.subtract(
          distance, voxels.nearestIn(grid, Mat3.IDENTITY.column(axis).times(-length)), slopes);
      for (int i = 0; i < slopes.length; i++) {
        slopes[i] /= (float) length;
        squares[i] += slopes[i] * slopes[i];
      }
    }
    for (float[] slopes : normals) {
      for (int i = 0; i < slopes.length; i++) {
        slopes[i] /= (float) Math.sqrt(squares[i]);
      }
    }
  }

  /** Returns the places in a crop of the scan's grid that lie a length along the normals. */
  private static int[] along(Voxels voxels, float[][] normals, double length, Grid crop) {
    int[] places = new int[voxels.count()];
    Vec3 start = crop.voxel(voxels.grid().origin());
    for (int axis = 0; axis < normals.length; axis++) {
      int[] coordinates = voxels.along(axis);
      float[] normal = normals[axis];
      float shift = Math.round(start.get(axis)) + 0.5f;
      float steps = (float) (length / crop.spacing().get(axis));
      int last = crop.size(axis) - 1;
      int stride = crop.stride(axis);
      for (int i = 0; i < places.length; i++) {
        places[i] +=
            stride
                * Math.max(0, Math.min(last, (int) (coordinates[i] + shift + steps * normal[i])));
      }
    }
    return places;
  }
}
