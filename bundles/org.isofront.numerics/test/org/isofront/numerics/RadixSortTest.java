package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Against the library's sort. */
class RadixSortTest {
  @Test
  void anyFloatsEndInOrder() {
    Random random = new Random(1);
    float[] values = new float[3000];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.scalb(random.nextGaussian(), random.nextInt(-170, 140));
    }
    float[] expected = values.clone();
    Arrays.sort(expected);
    RadixSort.sort(values);
    assertArrayEquals(expected, values);
  }
}
