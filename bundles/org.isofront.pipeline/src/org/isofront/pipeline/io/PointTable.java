package org.isofront.pipeline.io;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.image.InputException;

/**
 * The rows of a text table of points, as spreadsheets and viewers save them: with or without a
 * header, parted by commas, or by semicolons or tabs with a point or a comma for decimals, or by
 * spaces.
 */
final class PointTable {
  private static final int MOST_BYTES = 32 << 20;
  private static final int LATEST_HEADER = 20;
  private static final int LONGEST_LINE = 1000;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,3})?");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
  private static final List<String> AXES = List.of("x", "y", "z");

  private PointTable() {}

  /**
   * The cells of one line, by the names of their columns in lower case.
   *
   * @param paragraph counts the empty lines before it
   */
  record Row(int line, int paragraph, Map<String, String> cells) {
    boolean has(String column) {
      return cells.containsKey(column);
    }

    String text(String column) {
      return cells.getOrDefault(column, "");
    }

    double number(String column) {
      if (!NUMBER.matcher(text(column)).matches()) {
        throw refusal(
            "has no number for "
                + column
                + (text(column).isEmpty() ? "" : ", but \"" + text(column) + "\"")
                + "; write X,Y or X,Y,Z on each line");
      }
      return Double.parseDouble(text(column).replace(',', '.'));
    }

    InputException refusal(String cause) {
      return new InputException("line " + line + " " + cause);
    }
  }

  /** Returns the rows below the header, or all rows if there is none. */
  static List<Row> read(Path file) throws IOException {
    List<String> lines = text(file).lines().toList();
    OptionalInt header =
        IntStream.range(0, Math.min(lines.size(), LATEST_HEADER))
            .filter(i ->
                !isComment(lines.get(i))
                    && cells(lines.get(i), i + 1).stream().anyMatch("x"::equalsIgnoreCase))
            .findFirst();
    int skipped = header.orElse(-1) + 1;
    List<String> columns =
        skipped == 0 ? AXES : cells(lines.get(skipped - 1).toLowerCase(Locale.ROOT), skipped);
    List<Row> rows = new ArrayList<>();
    int paragraph = 0;
    for (int i = skipped; i < lines.size(); i++) {
      if (!isComment(lines.get(i))) {
        List<String> cells = cells(lines.get(i), i + 1);
        paragraph += cells.isEmpty() ? 1 : 0;
        if (!cells.isEmpty()) {
          rows.add(row(i + 1, paragraph, columns, cells));
        }
      }
    }
    return header.isPresent() && !columns.contains("curve") ? unbroken(rows) : rows;
  }

  /** A spreadsheet's error values, such as #N/A, are no comments. */
  private static boolean isComment(String line) {
    return (line.strip() + " ").startsWith("# ");
  }

  /** In a spreadsheet, an empty row may part two curves or be a slip. */
  private static List<Row> unbroken(List<Row> rows) {
    for (Row row : rows) {
      if (row.paragraph() != rows.getFirst().paragraph()) {
        throw row.refusal(
            "follows an empty row; remove that, or number the curves in a column \"curve\"");
      }
    }
    return rows;
  }

  private static Row row(int line, int paragraph, List<String> columns, List<String> cells) {
    Row row = new Row(line, paragraph, new HashMap<>());
    if (cells.size() > columns.size()) {
      throw row.refusal(
          "has "
              + cells.size()
              + " values for "
              + columns.size()
              + " columns; write one point on each line, with a full stop for decimals");
    }
    for (int i = 0; i < cells.size(); i++) {
      if (row.cells.put(columns.get(i), cells.get(i)) != null && !columns.get(i).isEmpty()) {
        throw new InputException("two columns are named \"" + columns.get(i) + "\"; remove one");
      }
    }
    return row;
  }

  private static String text(Path file) throws IOException {
    if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()
        || Files.size(file) > MOST_BYTES) {
      throw new InputException("it is not a text file of at most 32 MB; name a table of points");
    }
    try {
      return Files.readString(file).replace("\uFEFF", "").replace('\u00A0', ' ');
    } catch (CharacterCodingException notText) {
      throw new InputException("it is not UTF-8 text; save it as UTF-8", notText);
    }
  }

  /**
   * Splits a line at the first kind of separator that it holds, and drops empty cells at its end.
   */
  private static List<String> cells(String line, int number) {
    if (line.length() > LONGEST_LINE) {
      throw new InputException(
          "line " + number + " is longer than 1,000 characters; write one point on each line");
    }
    String plain = QUOTED.matcher(line).replaceAll("q").strip();
    String separator =
        Stream.of(",\t", "\t", ";", ",").filter(plain::contains).findFirst().orElse(" +");
    String outsideQuotes = "(?=[^\"]*(\"[^\"]*\"[^\"]*)*$)";
    List<String> cells = new ArrayList<>();
    for (String cell :
        (separator.equals(" +") ? line.strip() : line).split(separator + outsideQuotes, -1)) {
      cells.add(cell.replace("\"", "").strip());
    }
    while (!cells.isEmpty() && cells.getLast().isEmpty()) {
      cells.removeLast();
    }
    return cells;
  }
}
