package org.isofront.experiment.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Texts under headings, which stay text in HTML and in LaTeX.
 *
 * @param textColumns how many columns, from the left, hold words rather than numbers
 */
public record Table(String caption, List<String> headings, int textColumns, List<List<Text>> rows) {
  private static final Map<String, String> LATEX =
      Map.ofEntries(
          Map.entry("\\", "\\textbackslash{}"),
          Map.entry("~", "\\textasciitilde{}"),
          Map.entry("^", "\\textasciicircum{}"),
          Map.entry("<", "\\textless{}"),
          Map.entry(">", "\\textgreater{}"),
          Map.entry("|", "\\textbar{}"),
          Map.entry("\"", "''"),
          Map.entry("[", "{[}"),
          Map.entry("]", "{]}"),
          Map.entry("*", "{*}"),
          Map.entry("–", "--"),
          Map.entry("²", "\\textsuperscript{2}"),
          Map.entry("³", "\\textsuperscript{3}"));

  /**
   * What a cell holds.
   *
   * @param aside follows in small print, such as an interval
   */
  public record Text(String main, String aside, boolean bold) {
    static Text of(Object value) {
      return new Text(
          value instanceof Double number ? Quantity.text(number) : value.toString(), "", false);
    }

    /** Returns both parts without markup. */
    public String plain() {
      return aside.isEmpty() ? main : main + " " + aside;
    }
  }

  String html() {
    StringBuilder html = new StringBuilder("<div class=\"wide\"><table>\n<tr>");
    IntStream.range(0, headings.size())
        .forEach(i -> html.append(cell("th", i, Markup.escape(headings.get(i)))));
    for (List<Text> row : rows) {
      html.append("</tr>\n<tr>");
      for (int i = 0; i < row.size(); i++) {
        Text text = row.get(i);
        html.append(
            cell(
                "td",
                i,
                (text.bold ? Markup.tag("b", text.main) : Markup.escape(text.main))
                    + (text.aside.isEmpty() ? "" : " " + Markup.tag("small", text.aside))));
      }
    }
    return html.append("</tr>\n</table></div>\n").append(Markup.caption(caption)).toString();
  }

  private String cell(String tag, int column, String html) {
    return "<" + tag + (column < textColumns ? " class=\"text\">" : ">") + html + "</" + tag + ">";
  }

  /** Returns a table for the package booktabs. */
  String latex() {
    return "\\begin{table}\n\\centering\n\\caption{"
        + latex(caption)
        + "}\n\\begin{tabular}{"
        + "l".repeat(textColumns)
        + "r".repeat(headings.size() - textColumns)
        + "}\n\\toprule\n"
        + line(headings.stream().map(Table::latex))
        + "\\midrule\n"
        + rows.stream()
            .map(row -> line(row.stream().map(Table::latex)))
            .collect(Collectors.joining())
        + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private static String latex(Text text) {
    return (text.bold ? "\\textbf{" + latex(text.main) + "}" : latex(text.main))
        + (text.aside.isEmpty() ? "" : " {\\scriptsize " + latex(text.aside) + "}");
  }

  static String latex(String text) {
    return text.replaceAll("\\p{Cc}", " ")
        .codePoints()
        .mapToObj(Character::toString)
        .map(letter ->
            "#$%&_{}".contains(letter) ? "\\" + letter : LATEX.getOrDefault(letter, letter))
        .collect(Collectors.joining());
  }
}
