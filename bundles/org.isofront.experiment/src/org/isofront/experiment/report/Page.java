package org.isofront.experiment.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.experiment.ExperimentText;
import org.isofront.experiment.Protocol;
import org.isofront.experiment.run.Names;
import org.isofront.experiment.run.Plan;

/** The page report.html, which needs no other file, and the tables and figures that it shows. */
final class Page {
  private final Plan plan;
  private final StringBuilder html = new StringBuilder();
  private final Map<String, String> files = new LinkedHashMap<>();

  Page(Plan plan, List<Comparison> comparisons) {
    this.plan = plan;
    String title = plan.experiment().title().isEmpty() ? "Experiment" : plan.experiment().title();
    html.append(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n")
        .append(Markup.tag("title", title))
        .append("\n<style>\n")
        .append(style())
        .append("</style>\n</head>\n<body>\n")
        .append(Markup.tag("h1", title))
        .append(Markup.tag("p", outline(comparisons)));
    comparisons.forEach(this::add);
    provenance();
    files.put("report.html", html.append("</body>\n</html>\n").toString());
  }

  /** Returns the text of each file, by its path in the experiment's folder. */
  Map<String, String> files() {
    return files;
  }

  private String outline(List<Comparison> comparisons) {
    Protocol protocol = plan.experiment().protocol();
    String design =
        switch (protocol.protocol()) {
          case TRAIN_TEST -> "Trained and tested on fixed folders";
          case K_FOLD -> protocol.folds() + "-fold cross-validation by subject";
          case LEAVE_ONE_OUT -> "Each subject left out in turn";
          case SEEDED -> "From seeds or first masks, without training";
        };
    long failed =
        comparisons.stream()
            .flatMap(comparison -> comparison.series().stream())
            .mapToLong(Comparison.Series::failures)
            .sum();
    return design
        + (protocol.repeats() > 1 ? ", " + protocol.repeats() + " repeats" : "")
        + ". "
        + plan.variants().size()
        + " methods, "
        + plan.size()
        + " runs, "
        + (failed == 0 ? "none" : failed)
        + " failed."
        + (protocol.stopAt() == Protocol.Stop.INFERENCE
            ? " Solvers were handed one frozen field, and their labels are not tidied; times are the solver's alone."
            : "");
  }

  private void add(Comparison comparison) {
    String stem = Names.ofFile(comparison.data()) + "-" + comparison.target().fileName() + "-";
    html.append(Markup.tag("h2", comparison.title()))
        .append(table(stem + "means", Tables.means(comparison)));
    section("Failures", stem + "failures", Tables.failures(comparison));
    section("Chosen parameters", stem + "chosen", Tables.choices(comparison));
    row(
        "Subjects",
        "Boxes span the quartiles, and whiskers the values within 1.5 box lengths of them. A dot is a subject.",
        comparison.quantities().stream()
            .map(quantity ->
                figure(stem + Names.ofFile(quantity.name()), Figures.boxes(comparison, quantity)))
            .toList());
    for (Quantity quantity :
        comparison.series().size() > 1 ? comparison.quantities() : List.<Quantity>of()) {
      String tests =
          table(
              stem + "tests-" + Names.ofFile(quantity.name()), Tables.tests(comparison, quantity));
      html.append(
          quantity.equals(comparison.first())
              ? Markup.tag("h3", "Paired tests") + tests
              : Markup.folded("Tests of " + quantity.name(), tests));
    }
    row(
        "Accuracy against time",
        "Means with 95% intervals.",
        Stream.concat(
                Stream.of(comparison.first()),
                comparison.quantities().stream().filter(Quantity.EXCESS_ENERGY::equals))
            .map(quantity ->
                figure(
                    stem + Names.ofFile(quantity.name()) + "-time",
                    Figures.againstTime(comparison, quantity)))
            .toList());
    html.append(
        table(stem + "times", Tables.times(comparison, plan.experiment().protocol().timing())));
    row(
        "Parameters",
        "Means with 95% intervals, on the test cases. They show what a parameter does; to pick its value fairly, use \"choose\".",
        plan.experiment().methods().stream()
            .flatMap(method ->
                method.grid().keySet().stream()
                    .map(key ->
                        figure(
                            stem + Names.ofFile(method.name() + "-" + key),
                            Figures.curves(comparison, comparison.first(), method, key))))
            .toList());
    html.append(Gallery.html(comparison, plan.files()));
  }

  private void section(String title, String name, Table table) {
    if (!table.rows().isEmpty()) {
      html.append(Markup.tag("h3", title)).append(table(name, table));
    }
  }

  private void row(String title, String caption, List<String> figures) {
    if (!figures.isEmpty()) {
      html.append(Markup.tag("h3", title))
          .append("<div class=\"row\">\n")
          .append(String.join("", figures))
          .append("</div>\n")
          .append(Markup.caption(caption));
    }
  }

  private String table(String name, Table table) {
    files.put("tables/" + name + ".tex", table.latex());
    return table.html() + Markup.folded("LaTeX", Markup.tag("pre", table.latex()));
  }

  private String figure(String name, String svg) {
    files.put("figures/" + name + ".svg", svg);
    return "<figure>"
        + svg
        + "<a download=\""
        + Markup.escape(name)
        + ".svg\" href=\""
        + Markup.embedded("image/svg+xml", svg.getBytes(StandardCharsets.UTF_8))
        + "\">SVG</a></figure>\n";
  }

  private void provenance() {
    html.append(Markup.tag("h2", "To repeat it"))
        .append(
            Markup.folded(
                "The experiment", Markup.tag("pre", ExperimentText.of(plan.experiment()))))
        .append(
            Markup.folded(
                "Protocol and random seed",
                Tables.pairs(
                        "With the defaults filled in.",
                        "key",
                        "value",
                        Report.protocol(plan.experiment()))
                    .html()))
        .append(
            Markup.folded(
                "Pipelines",
                plan.pipelines().entrySet().stream()
                    .map(named ->
                        Markup.tag("h4", named.getKey()) + Markup.tag("pre", named.getValue()))
                    .collect(Collectors.joining())))
        .append(
            Markup.folded(
                "Versions",
                Tables.pairs(
                        "A parameter that a pipeline leaves out has this version's default.",
                        "service",
                        "version",
                        plan.versions())
                    .html()))
        .append(
            Markup.folded(
                "Input files",
                Tables.pairs("As sha256sum gives them.", "file", "SHA-256", plan.inputs()).html()));
  }

  private static String style() {
    try (InputStream sheet =
        Objects.requireNonNull(Page.class.getResourceAsStream("/report.css"))) {
      return new String(sheet.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
