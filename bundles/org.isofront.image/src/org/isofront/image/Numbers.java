package org.isofront.image;

import java.util.Locale;

/** Numbers as messages show them. */
public final class Numbers {
  private Numbers() {}

  /** Returns a number to four significant digits, without an exponent or trailing zeros. */
  public static String brief(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    // BigDecimal is avoided: it computes tables as it loads, which slows every small job.
    String[] scientific = String.format(Locale.ROOT, "%.3e", Math.abs(value)).split("e", -1);
    int whole = Integer.parseInt(scientific[1]) + 1;
    String digits =
        "0".repeat(Math.max(0, 1 - whole))
            + scientific[0].replace(".", "")
            + "0".repeat(Math.max(0, whole - 4));
    String plain = new StringBuilder(digits).insert(Math.max(1, whole), '.').toString();
    return (value < 0 ? "-" : "") + plain.replaceFirst("\\.?0*$", "");
  }
}
