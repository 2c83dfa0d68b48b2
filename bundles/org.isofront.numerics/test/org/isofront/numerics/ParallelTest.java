package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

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

  @Test
  @Timeout(60)
  void aThreadThatWaitsForALazyValueLetsAnotherJoinItsLoop() {
    CyclicBarrier together = new CyclicBarrier(2);
    Supplier<List<Integer>> lazy =
        Lazy.of(() ->
            Parallel.withThreads(
                2, () -> Parallel.map(2, _ -> assertDoesNotThrow(() -> together.await()))));
    int outer = Runtime.getRuntime().availableProcessors() + 1;
    assertEquals(
        Collections.nCopies(outer, 1),
        Parallel.withThreads(
            outer, () -> Parallel.map(outer, _ -> lazy.get().getFirst() + lazy.get().getLast())));
  }
}
