package org.isofront.experiment.report;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A figure that is being drawn. */
final class Svg {
  static final String INK = "#24292f";

  private static final String RULE = "#e3e6ea";

  /** Okabe and Ito's colours, which people with colour blindness tell apart, and three more. */
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6f42c1", "#8c6d31",
          "#555555");

  private final StringBuilder body = new StringBuilder();
  private final int width;
  private final int height;

  Svg(int width, int height) {
    this.width = width;
    this.height = height;
  }

  static String colour(int series) {
    return COLOURS.get(series % COLOURS.size());
  }

  /** Returns about how wide the longest of some texts is. */
  static int widthOf(Stream<String> texts) {
    return 7 * texts.mapToInt(String::length).max().orElse(0);
  }

  void line(double x1, double y1, double x2, double y2, String colour, double thickness) {
    if (Double.isFinite(x1 + y1 + x2 + y2)) {
      body.append(
          String.format(
              Locale.ROOT,
              "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\" stroke-width=\"%.1f\"/>\n",
              x1,
              y1,
              x2,
              y2,
              colour,
              thickness));
    }
  }

  void box(double x, double y, double wide, double high, String colour) {
    body.append(
        String.format(
            Locale.ROOT,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%5$s\" fill-opacity=\"0.18\" stroke=\"%5$s\"/>\n",
            x,
            y,
            wide,
            high,
            colour));
  }

  /** Draws a dot, which tells its name when it is pointed at. */
  void dot(double x, double y, double radius, String colour, String name) {
    if (Double.isFinite(x + y)) {
      body.append(
          String.format(
              Locale.ROOT,
              "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\" fill-opacity=\"%.2f\">%s</circle>\n",
              x,
              y,
              radius,
              colour,
              Math.min(1, radius / 4),
              Markup.tag("title", name)));
    }
  }

  /** Writes a text whose start, middle or end lies at a point. */
  void text(double x, double y, String anchor, String text) {
    body.append(
        String.format(
            Locale.ROOT,
            "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>\n",
            x,
            y + 4,
            anchor,
            Markup.escape(text)));
  }

  /** Draws the horizontal axis at the bottom of a plot, with a rule up from each tick. */
  void across(
      Axis axis,
      double[] ticks,
      DoubleFunction<String> label,
      double top,
      double bottom,
      String title) {
    for (double tick : ticks) {
      line(axis.place(tick), top, axis.place(tick), bottom, RULE, 1);
      text(axis.place(tick), bottom + 13, "middle", label.apply(tick));
    }
    line(axis.from(), bottom, axis.to(), bottom, INK, 1);
    text((axis.from() + axis.to()) / 2, bottom + 33, "middle", title);
  }

  /** Draws the vertical axis at the left of a plot, with its title above it. */
  void upward(Axis axis, double left, double right, String title) {
    for (double tick : axis.ticks()) {
      line(left, axis.place(tick), right, axis.place(tick), RULE, 1);
      text(left - 7, axis.place(tick), "end", Axis.label(tick));
    }
    line(left, axis.from(), left, axis.to(), INK, 1);
    text(8, axis.to() - 16, "start", title);
  }

  void legend(double left, double top, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      dot(left, top + 19.0 * i, 4.5, colour(i), names.get(i));
      text(left + 11, top + 19.0 * i, "start", names.get(i));
    }
  }

  @Override
  public String toString() {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\""
        + width
        + "\" height=\""
        + height
        + "\" viewBox=\"0 0 "
        + width
        + " "
        + height
        + "\" font-family=\"SansSerif, Helvetica, Arial, sans-serif\" font-size=\"12\" fill=\""
        + INK
        + "\">\n"
        + body
        + "</svg>\n";
  }
}
