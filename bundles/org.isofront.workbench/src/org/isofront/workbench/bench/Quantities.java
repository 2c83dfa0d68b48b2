package org.isofront.workbench.bench;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Numbers;
import org.isofront.image.Unit;
import org.isofront.pipeline.report.Scoring;

/** Figures as the workbench writes them. */
public final class Quantities {
  private Quantities() {}

  public static String seconds(double seconds) {
    return String.format(Locale.ROOT, seconds < 10 ? "%.2f s" : "%.0f s", seconds);
  }

  /** Returns a volume, or in 2D an area, with its unit. */
  public static String volume(double volume, Grid grid) {
    if (grid.unit() == Unit.MILLIMETRE && grid.nz() > 1 && volume >= 1000) {
      return Numbers.brief(volume / 1000) + " ml";
    }
    String number =
        volume < 1000 ? Numbers.brief(volume) : String.format(Locale.ROOT, "%,.0f", volume);
    return number + " " + Scoring.unit(3, grid);
  }

  /** Returns the size of a grid with its voxel size, if it has one. */
  public static String size(Grid grid) {
    String spacing =
        IntStream.range(0, grid.dimensions())
            .mapToObj(axis -> Numbers.brief(Math.round(grid.spacing().get(axis) * 1000) / 1000.0))
            .collect(Collectors.joining(" × "));
    return grid.sizeText().replace('x', '×')
        + (grid.unit() == Unit.PIXEL ? " px" : "\n" + spacing + " mm");
  }
}
