package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowsTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"1,1,16", "7,9,32", "263,300,48"})
  void aProductEqualsThePlainLoopToTheBit(int rows, int terms, int width) {
    Gathered left =
        new Gathered(
            noise(1000), random.ints(rows, 0, 500).toArray(), random.ints(terms, 0, 500).toArray());
    Rows right = new Rows(noise(1000), random.ints(terms, 0, 900).toArray(), width);
    Rows sum = new Rows(noise(rows * (width + 3)), Gathered.steps(rows, width + 3), width);
    float[] expected = sum.values().clone();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < width; column++) {
        for (int term = 0; term < terms; term++) {
          int at = sum.starts()[row] + column;
          expected[at] =
              Math.fma(
                  left.values()[left.rows()[row] + left.columns()[term]],
                  right.values()[right.starts()[term] + column],
                  expected[at]);
        }
      }
    }
    sum.addProduct(left, right);
    assertArrayEquals(expected, sum.values());
  }

  @Test
  void aRowThatIsListedTwiceGetsBothTerms() {
    float[] terms = noise(32);
    float[] expected = new float[16];
    for (int i = 0; i < 16; i++) {
      expected[i] = 2 * terms[i] + 2 * terms[16 + i];
    }
    Rows sum = new Rows(new float[16], new int[2], 16);
    sum.add(Rows.packed(terms, 16), 2);
    assertArrayEquals(expected, sum.values());
  }

  @Test
  void rowsApartEachGetTheirOwnTerm() {
    float[] terms = noise(16 * 20_001);
    float[] expected = new float[terms.length];
    for (int i = 0; i < terms.length; i++) {
      expected[i] = 2 * terms[i];
    }
    Rows sum = Rows.packed(new float[terms.length], 16);
    sum.addApart(Rows.packed(terms, 16), 2);
    assertArrayEquals(expected, sum.values());
  }

  @Test
  void onlyEntriesBesideNegativeOnesAreScaled() {
    float[] signs = noise(96);
    float[] values = noise(96);
    float[] expected = new float[96];
    for (int i = 0; i < 96; i++) {
      expected[i] = signs[i] < 0 ? values[i] * 0.1f : values[i];
    }
    Rows.packed(values, 48).scaleWhereNegative(Rows.packed(signs, 48), 0.1f);
    assertArrayEquals(expected, values);
  }

  private float[] noise(int count) {
    return ScalarMap.of(Grid.ofPixels(count, 1, 1), _ -> random.nextGaussian()).values();
  }
}
