package org.isofront.pipeline.report;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Tables as CSV. An undefined number is an empty cell. A text that a spreadsheet would take for a
 * formula gets an apostrophe before it.
 */
public final class Csv {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\\t\\r]");

  private Csv() {}

  /** Returns rows under a heading that has every key of any row. */
  public static String table(List<? extends Map<String, ?>> rows) {
    Set<String> columns = new LinkedHashSet<>();
    rows.forEach(row -> columns.addAll(row.keySet()));
    StringBuilder text = new StringBuilder(line(columns.stream()));
    rows.forEach(row ->
        text.append(
            line(
                columns.stream()
                    .map(column -> Objects.<Object>requireNonNullElse(row.get(column), "")))));
    return text.toString();
  }

  private static String line(Stream<?> cells) {
    return CSVFormat.RFC4180.format(cells.map(Csv::cell).toArray()) + "\n";
  }

  private static String cell(Object value) {
    if (value instanceof Number number) {
      return Double.isFinite(number.doubleValue()) ? number.toString() : "";
    }
    return (FORMULA.matcher(value.toString()).lookingAt() ? "'" : "") + value;
  }
}
