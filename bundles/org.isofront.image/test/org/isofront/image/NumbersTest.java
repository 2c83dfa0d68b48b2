package org.isofront.image;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class NumbersTest {
  @Test
  void aBriefNumberIsWhatBigDecimalRoundsItTo() {
    Random random = new Random(1);
    DoubleStream scattered =
        DoubleStream.generate(() -> random.nextGaussian() * Math.pow(10, random.nextInt(-9, 12)))
            .limit(2000);
    DoubleStream.concat(DoubleStream.of(0, -0.0, 1, 100, 0.5, 9999.6, 1e7), scattered)
        .forEach(value ->
            assertEquals(
                new BigDecimal(value)
                    .round(new MathContext(4))
                    .stripTrailingZeros()
                    .toPlainString(),
                Numbers.brief(value)));
  }
}
