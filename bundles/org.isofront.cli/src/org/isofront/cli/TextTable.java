package org.isofront.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.image.Numbers;

/** Rows of text in aligned columns. */
final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  TextTable add(String... cells) {
    return add(List.of(cells));
  }

  TextTable add(List<String> cells) {
    rows.add(cells);
    return this;
  }

  /** Returns a number to four digits, or a dash if it is undefined. */
  static String number(double value) {
    return Double.isFinite(value) ? Numbers.brief(value) : "-";
  }

  @Override
  public String toString() {
    Map<Integer, Integer> widths = new HashMap<>();
    rows.forEach(row ->
        IntStream.range(0, row.size())
            .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
    return rows.stream()
        .map(row ->
            IntStream.range(0, row.size())
                .mapToObj(
                    i -> row.get(i) + " ".repeat(widths.getOrDefault(i, 0) - row.get(i).length()))
                .collect(Collectors.joining("  "))
                .stripTrailing())
        .collect(Collectors.joining("\n"));
  }
}
