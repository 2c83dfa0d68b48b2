package org.isofront.experiment.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.isofront.experiment.run.Member;
import org.isofront.experiment.run.Row;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.report.Overlay;
import org.isofront.pipeline.report.Picture;

/** Pictures of one case with the methods side by side. */
final class Gallery {
  private static final int MOST_METHODS = 12;

  /** One method's result on a case. */
  private record Exhibit(Row row, Picture picture) {}

  private Gallery() {}

  /** Draws runs of one case and object over its image, with the truth. */
  private static List<Exhibit> of(List<Row> rows, ImageFiles files, int side) {
    Member member = rows.getFirst().member();
    Image image = member.image(files);
    LabelMap truth = LabelMap.of(rows.getFirst().target().in(member.truth(files, image.grid())), 1);
    return rows.stream()
        .map(row ->
            new Exhibit(
                row,
                new Overlay(
                        image,
                        LabelMap.of(row.result(files, image.grid()).mask(label -> label != 0), 1),
                        truth)
                    .closeUp(side)))
        .toList();
  }

  /** Shows the best, median and worst cases, by the mean of all methods, in their first repeat. */
  static String html(Comparison comparison, ImageFiles files) {
    Quantity score = comparison.first();
    List<List<Row>> ranked =
        Comparison.grouped(comparison.rows(), row -> row.member().name()).values().stream()
            .filter(rows -> rows.stream().anyMatch(row -> !row.outcome().failed()))
            .sorted(Comparator.comparingDouble(rows -> -score.merit(score.mean(rows))))
            .toList();
    if (ranked.isEmpty()) {
      return "";
    }
    Map<Integer, String> ranks = new TreeMap<>(Map.of(ranked.size() / 2, "Median"));
    ranks.put(ranked.size() - 1, "Worst");
    ranks.put(0, "Best");
    StringBuilder html = new StringBuilder(Markup.tag("h3", "Cases"));
    ranks.forEach((place, rank) -> {
      List<Row> rows =
          ranked.get(place).stream().filter(row -> row.repeat() == 1).limit(MOST_METHODS).toList();
      html.append(Markup.tag("h4", rank + ": " + rows.getFirst().member().name()))
          .append("<div class=\"row\">\n");
      of(rows, files, rows.stream().anyMatch(row -> row.outcome().dimensions() == 3) ? 160 : 240)
          .forEach(exhibit -> html.append(figure(exhibit, score)));
      html.append("</div>\n");
    });
    return html.append(
            Markup.caption(
                "Ranked by the mean "
                    + score.name()
                    + " of all methods. The result is red, and the truth a yellow line."))
        .toString();
  }

  /** Returns a method's name with its score. */
  private static String caption(Row row, Quantity score) {
    return row.variant().name()
        + ": "
        + (row.outcome().failed()
            ? "failed"
            : score.name() + " " + Quantity.text(score.value().applyAsDouble(row)));
  }

  private static String figure(Exhibit exhibit, Quantity score) {
    return "<figure><img alt=\"The result over the scan\" src=\""
        + Markup.embedded("image/png", exhibit.picture.png())
        + "\">"
        + Markup.tag("figcaption", caption(exhibit.row, score))
        + "</figure>\n";
  }
}
