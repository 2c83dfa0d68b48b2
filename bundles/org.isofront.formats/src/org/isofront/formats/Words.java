package org.isofront.formats;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.isofront.api.format.Limits;

/** The numbers and words of text headers. */
public final class Words {
  private static final int LONGEST_QUOTE = 40;

  private Words() {}

  public static List<String> of(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
  }

  /** Parses a decimal number, or NaN or infinity as C prints them. */
  public static double number(String word) {
    String text = word.strip().toLowerCase(Locale.ROOT);
    if (text.contains("nan")) {
      return Double.NaN;
    }
    if (text.contains("inf")) {
      return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw Limits.damaged(quote(word) + " stands where a number should");
    }
  }

  public static long whole(String word) {
    double number = number(word);
    if (number != Math.rint(number)) {
      throw Limits.damaged(quote(word) + " stands where a whole number should");
    }
    return (long) number;
  }

  /** Parses a field of so many numbers. */
  public static double[] numbers(String field, String text, int count) {
    List<String> words = of(text);
    if (words.size() != count) {
      throw Limits.damaged(
          "its field " + field + " has " + words.size() + " numbers instead of " + count);
    }
    return words.stream().mapToDouble(Words::number).toArray();
  }

  /** Writes numbers so that they read back exactly. */
  public static String join(String separator, double... numbers) {
    return Arrays.stream(numbers)
        .mapToObj(number -> BigDecimal.valueOf(number).stripTrailingZeros().toPlainString())
        .collect(Collectors.joining(separator));
  }

  /** Returns a file's text fit for a message: short, and without control characters. */
  public static String quote(String text) {
    return "'" + printable(text.substring(0, Math.min(text.length(), LONGEST_QUOTE))) + "'";
  }

  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }
}
