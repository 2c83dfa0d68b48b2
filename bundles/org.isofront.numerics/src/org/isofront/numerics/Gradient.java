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
            .mapToObj(axis -> Convolution.derivative(map, axis))
            .toList());
  }

  public ScalarMap length() {
    return Convolution.norm(parts.getFirst().grid(), parts.size(), parts::get);
  }
}
