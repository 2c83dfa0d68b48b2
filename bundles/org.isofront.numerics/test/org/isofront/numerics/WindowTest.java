package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class WindowTest {
  @Test
  void runningMeansEqualPlainOnes() {
    Grid grid = Grid.ofPixels(11, 3, 6).withSpacing(new Vec3(1, 1, 2));
    RandomGenerator random = new SplittableRandom(1);
    ScalarMap map = ScalarMap.of(grid, _ -> random.nextDouble());
    Window window = Window.of(grid, 7);
    assertEquals(new Window(3, 2, 1), window);
    ScalarMap plain =
        ScalarMap.of(
            grid,
            i -> {
              float[] part =
                  map.crop(window.around(Box.ofVoxel(i % 11, i / 11 % 3, i / 33), grid)).values();
              return IntStream.range(0, part.length)
                  .mapToDouble(k -> part[k])
                  .average()
                  .orElseThrow();
            });
    assertArrayEquals(plain.values(), window.mean(map).values(), 1e-5f);
  }
}
