package org.isofront.image;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as messages show them. */
public final class Numbers {
  private Numbers() {}

  /** Returns a number to four significant digits, without an exponent or trailing zeros. */
  public static String brief(double value) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new MathContext(4)).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
