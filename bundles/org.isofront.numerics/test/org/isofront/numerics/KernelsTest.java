package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 16, 17, 63, 100, 2500})
  void kernelsEqualPlainLoops(int length) {
    Random random = new Random(length);
    float[] source =
        ScalarMap.of(Grid.ofPixels(length + 5, 1, 1), _ -> random.nextGaussian()).values();
    float[] sums = new float[length];
    Kernels.weightedSum(source, new int[] {0, 5}, new float[] {0.3f, -2}, sums, 0, length);
    float[] scaled = sums.clone();
    Kernels.addScaled(source, 3, scaled);
    int[] bits = new int[length];
    Arrays.fill(bits, 0b111);
    Kernels.andWhereAbove(source, 2, length, 0.1f, 0b101, bits);
    float[] vectorSums = new float[length];
    boolean summed =
        VectorKernels.weightedSum(
            source, new int[] {0, 5}, new float[] {0.3f, -2}, vectorSums, 0, length);
    assertArrayEquals(summed ? sums : new float[length], vectorSums);
    int[] vectorBits = new int[length];
    Arrays.fill(vectorBits, 0b111);
    int compared = VectorKernels.andWhereAbove(source, 2, length, 0.1f, 0b101, vectorBits);
    assertArrayEquals(Arrays.copyOf(bits, compared), Arrays.copyOf(vectorBits, compared));
    assertTrue(length < 64 || (summed && compared >= 64));
    for (int i = 0; i < length; i++) {
      assertEquals(source[i] * 0.3f + source[i + 5] * -2, sums[i]);
      assertEquals(sums[i] + source[i] * 3, scaled[i]);
      assertEquals(source[i + 2] > 0.1f ? 0b101 : 0b111, bits[i]);
    }
  }
}
