package org.isofront.experiment.report;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.experiment.Method;
import org.isofront.experiment.statistics.Estimate;
import org.isofront.experiment.statistics.Quartiles;

/** The charts of a comparison, as SVG. */
public final class Figures {
  private static final int PLOT_WIDTH = 320;
  private static final int PLOT_HEIGHT = 220;
  private static final int LEFT = 56;
  private static final int TOP = 30;
  private static final int BOTTOM = 46;
  private static final int LANE = 30;
  private static final int MOST_DOTS = 200;

  private Figures() {}

  /** Returns the box plot of a quantity, its means against time, and its parameter curves. */
  public static List<String> of(Comparison comparison, Quantity quantity) {
    Stream<String> curves =
        comparison.series().stream()
            .map(series -> series.variant().method())
            .distinct()
            .flatMap(method ->
                method.grid().keySet().stream()
                    .map(key -> curves(comparison, quantity, method, key)));
    return Stream.concat(
            Stream.of(boxes(comparison, quantity), againstTime(comparison, quantity)), curves)
        .toList();
  }

  /** Draws a box for each method, with a dot for each subject, or of many for each outlier. */
  static String boxes(Comparison comparison, Quantity quantity) {
    List<Comparison.Series> all = comparison.series();
    int left = 16 + Svg.widthOf(all.stream().map(Comparison.Series::name));
    int bottom = 6 + LANE * all.size();
    Svg svg = new Svg(left + PLOT_WIDTH + 20, bottom + BOTTOM);
    Axis axis =
        Axis.over(
            all.stream().flatMapToDouble(series -> Arrays.stream(series.values(quantity))),
            false,
            left,
            left + PLOT_WIDTH);
    svg.across(axis, axis.ticks(), Axis::label, 4, bottom, quantity.title());
    for (int i = 0; i < all.size(); i++) {
      double y = 4 + LANE * (i + 0.5);
      svg.text(left - 8, y, "end", all.get(i).name());
      if (all.get(i).values(quantity).length > 0) {
        box(svg, axis, y, all.get(i), quantity, Svg.colour(i));
      }
    }
    return svg.toString();
  }

  private static void box(
      Svg svg, Axis axis, double y, Comparison.Series series, Quantity quantity, String colour) {
    Quartiles box = Quartiles.of(series.values(quantity));
    svg.line(axis.place(box.low()), y, axis.place(box.first()), y, colour, 1);
    svg.line(axis.place(box.third()), y, axis.place(box.high()), y, colour, 1);
    svg.box(
        axis.place(box.first()),
        y - 9,
        axis.place(box.third()) - axis.place(box.first()),
        18,
        colour);
    svg.line(axis.place(box.median()), y - 9, axis.place(box.median()), y + 9, colour, 2.5);
    Map<String, Double> subjects = series.bySubject(quantity);
    Random jitter = new Random(1);
    subjects.forEach((subject, value) -> {
      if (subjects.size() <= MOST_DOTS || value < box.low() || value > box.high()) {
        svg.dot(
            axis.place(value),
            y + jitter.nextDouble(-5, 5),
            2.2,
            colour,
            subject + ": " + Quantity.text(value));
      }
    });
  }

  /** Draws each method's mean and interval over its mean time. */
  static String againstTime(Comparison comparison, Quantity quantity) {
    List<Comparison.Series> all = comparison.series();
    List<Estimate> estimates =
        all.stream().map(series -> Estimate.of(series.values(quantity))).toList();
    Axis time =
        Axis.over(
            all.stream().mapToDouble(series -> series.mean(Quantity.SECONDS)),
            true,
            LEFT,
            LEFT + PLOT_WIDTH);
    Svg svg = plot(all.stream().map(Comparison.Series::name).toList());
    svg.across(time, time.ticks(), Axis::label, TOP, TOP + PLOT_HEIGHT, "seconds for a case");
    Axis score = upward(svg, estimates, quantity);
    IntStream.range(0, all.size())
        .forEach(i ->
            point(
                svg,
                time.place(all.get(i).mean(Quantity.SECONDS)),
                score,
                estimates.get(i),
                Svg.colour(i),
                all.get(i).name()));
    return svg.toString();
  }

  /**
   * Draws a score over the values of one key of a method's grid, with a curve for each setting of
   * its other keys.
   */
  static String curves(Comparison comparison, Quantity quantity, Method method, String key) {
    List<String> values = method.grid().getOrDefault(key, List.of());
    Map<String, List<Comparison.Series>> curves =
        comparison.series().stream()
            .filter(series -> series.variant().method().name().equals(method.name()))
            .collect(
                Collectors.groupingBy(
                    series ->
                        series.variant().point().entrySet().stream()
                            .filter(other -> !other.getKey().equals(key))
                            .map(String::valueOf)
                            .collect(Collectors.joining(", ")),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<List<Estimate>> estimates =
        curves.values().stream()
            .map(curve ->
                values.stream()
                    .map(value ->
                        Estimate.of(
                            curve.stream()
                                .filter(series -> value.equals(series.variant().point().get(key)))
                                .flatMapToDouble(series -> Arrays.stream(series.values(quantity)))
                                .toArray()))
                    .toList())
            .toList();
    Svg svg = plot(curves.size() > 1 ? List.copyOf(curves.keySet()) : List.of());
    Axis steps = new Axis(-0.5, values.size() - 0.5, false, LEFT, LEFT + PLOT_WIDTH);
    double[] ticks =
        IntStream.range(0, values.size())
            .filter(i -> i % Math.ceilDiv(values.size(), 10) == 0)
            .asDoubleStream()
            .toArray();
    svg.across(
        steps,
        ticks,
        tick -> values.get((int) tick),
        TOP,
        TOP + PLOT_HEIGHT,
        key + " of " + method.name());
    Axis score = upward(svg, estimates.stream().flatMap(List::stream).toList(), quantity);
    for (int curve = 0; curve < estimates.size(); curve++) {
      List<Estimate> own = estimates.get(curve);
      double shift = 5 * (curve - (estimates.size() - 1) / 2.0);
      for (int i = 0; i < own.size(); i++) {
        int before = Math.max(0, i - 1);
        svg.line(
            steps.place(before) + shift,
            score.place(own.get(before).mean()),
            steps.place(i) + shift,
            score.place(own.get(i).mean()),
            Svg.colour(curve),
            1.8);
        point(svg, steps.place(i) + shift, score, own.get(i), Svg.colour(curve), values.get(i));
      }
    }
    return svg.toString();
  }

  private static Svg plot(List<String> legend) {
    Svg svg =
        new Svg(
            LEFT + PLOT_WIDTH + 40 + Svg.widthOf(legend.stream()),
            TOP + Math.max(PLOT_HEIGHT + BOTTOM, 19 * legend.size() + 8));
    svg.legend(LEFT + PLOT_WIDTH + 22, TOP + 8, legend);
    return svg;
  }

  private static Axis upward(Svg svg, List<Estimate> estimates, Quantity quantity) {
    Axis axis =
        Axis.over(
            estimates.stream()
                .flatMapToDouble(
                    estimate -> DoubleStream.of(estimate.low(), estimate.mean(), estimate.high())),
            false,
            TOP + PLOT_HEIGHT,
            TOP);
    svg.upward(axis, LEFT, LEFT + PLOT_WIDTH, quantity.title());
    return axis;
  }

  private static void point(
      Svg svg, double x, Axis score, Estimate estimate, String colour, String name) {
    svg.line(x, score.place(estimate.low()), x, score.place(estimate.high()), colour, 1.2);
    svg.dot(
        x, score.place(estimate.mean()), 4.5, colour, name + ": " + Quantity.text(estimate.mean()));
  }
}
