package org.isofront.feature.gaussian;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.isofront.api.feature.Voxels;
import org.isofront.contract.FeatureContract;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.ScaleSpace;
import org.junit.jupiter.api.Test;

class GaussianFeaturesTest extends FeatureContract<GaussianFeatures.Settings> {
  GaussianFeaturesTest() {
    super(new GaussianFeatures());
  }

  @Test
  void theDerivativesOfAQuadraticAreItsCoefficients() {
    Grid grid = Grid.ofPixels(31, 31, 31).withSpacing(new Vec3(1, 1, 2));
    ScalarMap map =
        ScalarMap.of(
            grid,
            i -> {
              Vec3 p = Phantom.position(grid, i).minus(new Vec3(15, 15, 30));
              return 3 * p.x() + 4 * p.z() + p.x() * p.y() + p.z() * p.z();
            });
    float[][] columns = new float[6][1];
    new Derivatives("", new ScaleSpace(map), 1, true)
        .read(Voxels.of(grid, new int[] {grid.index(15, 15, 15)}), columns);
    assertArrayEquals(
        new double[] {5, 2, 2, 1, -1},
        IntStream.range(1, 6).mapToDouble(k -> columns[k][0]).toArray(),
        0.01);
  }

  @Test
  void eigenvaluesEqualThoseOfALibrary() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double[] m = random.doubles(6, -1, 1).toArray();
      float[][] entries =
          Arrays.stream(m).mapToObj(value -> new float[] {(float) value}).toArray(float[][]::new);
      float[][] found = new float[3][1];
      Eigenvalues.ofSpace(entries, Arrays.copyOfRange(entries, 3, 6), found);
      double[][] matrix = {{m[0], m[5], m[4]}, {m[5], m[1], m[3]}, {m[4], m[3], m[2]}};
      assertArrayEquals(
          new EigenDecomposition(MatrixUtils.createRealMatrix(matrix)).getRealEigenvalues(),
          new double[] {found[0][0], found[1][0], found[2][0]},
          5e-3);
    }
  }
}
