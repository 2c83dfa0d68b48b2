package org.isofront.numerics;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.ScalarMap;

/**
 * Central differences per unit of length, one map for each axis of an image. The border continues
 * outward.
 */
public record Gradient(List<ScalarMap> parts) {
  public static Gradient of(ScalarMap map) {
    return new Gradient(
        IntStream.range(0, map.grid().dimensions())
            .mapToObj(
                axis -> {
                  float half = (float) (0.5 / map.grid().spacing().get(axis));
                  return Convolution.along(map, axis, new float[] {-half, 0, half});
                })
            .toList());
  }

  public ScalarMap length() {
    ScalarMap length = new ScalarMap(parts.getFirst().grid());
    float[] sums = length.values();
    for (ScalarMap part : parts) {
      float[] values = part.values();
      for (int i = 0; i < sums.length; i++) {
        sums[i] += values[i] * values[i];
      }
    }
    for (int i = 0; i < sums.length; i++) {
      sums[i] = (float) Math.sqrt(sums[i]);
    }
    return length;
  }
}
