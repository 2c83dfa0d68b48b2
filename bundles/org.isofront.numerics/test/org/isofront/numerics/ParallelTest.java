package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;

class ParallelTest {
  @Test
  void sumsDoNotDependOnTheThreads() {
    Supplier<Double> sum =
        () ->
            Parallel.sum(
                100_000, 97, (from, to) -> IntStream.range(from, to).mapToDouble(Math::sin).sum());
    assertEquals(Parallel.withThreads(1, sum), Parallel.withThreads(4, sum));
  }

  @Test
  void aFailureInANestedLoopIsThrownAsItIs() {
    assertThrows(
        InputException.class,
        () ->
            Parallel.each(
                8,
                i ->
                    Parallel.each(
                        8,
                        j -> {
                          if (i * j == 30) {
                            throw new InputException("wrong");
                          }
                        })));
  }
}
