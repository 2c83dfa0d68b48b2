package org.isofront.feature.gaussian;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.ScaleSpace;

/**
 * One level of a scale space with its derivatives, each times σ to its order. They are central
 * differences at the level's nearest voxel, so they cost nothing where no voxel is asked for.
 */
record Derivatives(String name, ScaleSpace space, double sigma, boolean hessian)
    implements FeatureSource {
  @Override
  public List<FeatureGroup> groups() {
    Stream<String> eigenvalues =
        IntStream.rangeClosed(1, hessian ? space.grid().dimensions() : 0)
            .mapToObj(k -> "Hessian " + k);
    return List.of(
        new FeatureGroup(
            name,
            Stream.concat(Stream.of("smoothed", "gradient", "Laplacian"), eigenvalues)
                .map(part -> name + ": " + part)
                .toList()));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    Vec3 spacing = voxels.grid().spacing();
    ScalarMap level =
        space.around(
            voxels.box(), Math.max(spacing.x(), Math.max(spacing.y(), spacing.z())), sigma);
    voxels.sample(level, columns[0]);
    Stencil stencil = new Stencil(voxels, level, sigma);
    int dimensions = voxels.grid().dimensions();
    float[][] curvatures = new float[dimensions][];
    float[] gradient = columns[1];
    Arrays.fill(gradient, 0);
    Arrays.fill(columns[2], 0);
    for (int axis = 0; axis < dimensions; axis++) {
      stencil.addSquaredSlope(axis, gradient);
      curvatures[axis] = stencil.curvature(axis);
      Kernels.addScaled(curvatures[axis], 1, columns[2]);
    }
    for (int i = 0; i < gradient.length; i++) {
      gradient[i] = (float) Math.sqrt(gradient[i]);
    }
    if (hessian && dimensions == 2) {
      Eigenvalues.ofPlane(curvatures, stencil.mixed(0, 1), columns[3], columns[4]);
    } else if (hessian) {
      Eigenvalues.ofSpace(
          curvatures,
          new float[][] {stencil.mixed(1, 2), stencil.mixed(0, 2), stencil.mixed(0, 1)},
          Arrays.copyOfRange(columns, 3, 6));
    }
  }
}
