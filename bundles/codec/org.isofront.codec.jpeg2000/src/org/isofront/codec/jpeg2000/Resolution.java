package org.isofront.codec.jpeg2000;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One resolution of a tile's component: first the coefficients of its subbands, and after the
 * synthesis its samples.
 */
record Resolution(int component, int index, Style style, Area area, float[] values) {
  /** Returns all resolutions, from the lowest. */
  static List<Resolution> all(int component, Style style, Area tile) {
    List<Resolution> resolutions = new ArrayList<>();
    Area area = tile;
    for (int index = style.levels(); index >= 0; index--) {
      resolutions.addFirst(new Resolution(component, index, style, area, new float[area.count()]));
      area = area.half(0, 0);
    }
    return resolutions;
  }

  List<Precinct> precincts(Quantisation quantisation, int depth, Area tile) {
    int logWidth = style.precincts()[index] & 15;
    int logHeight = style.precincts()[index] >> 4;
    List<Band> bands =
        index == 0
            ? List.of(band(0, quantisation, depth))
            : IntStream.rangeClosed(1, 3)
                .mapToObj(kind -> band(kind, quantisation, depth))
                .toList();
    Area cells = area.cells(logWidth, logHeight);
    int shrink = style.levels() - index;
    return IntStream.range(0, cells.count())
        .mapToObj(number -> {
          Area cell = cells.cell(number, logWidth, logHeight);
          List<BlockGrid> grids =
              bands.stream()
                  .map(band -> new BlockGrid(band, index == 0 ? cell : cell.half(0, 0)))
                  .toList();
          return new Precinct(
              component,
              index,
              Math.max(tile.x0(), (long) cell.x0() << shrink),
              Math.max(tile.y0(), (long) cell.y0() << shrink),
              grids);
        })
        .toList();
  }

  /** The kinds 0 to 3 are LL, HL, LH and HH. */
  private Band band(int kind, Quantisation quantisation, int depth) {
    int number = 3 * Math.max(0, index - 1) + kind;
    float step = style.reversible() ? 1 : quantisation.step(number, depth + Integer.bitCount(kind));
    return new Band(
        this,
        kind == 0 ? area : area.half(kind & 1, kind >> 1),
        kind & 1,
        kind >> 1,
        quantisation.bitPlanes(number),
        step);
  }

  /**
   * Takes the samples of the next lower resolution as its LL band, and undoes one level of the
   * transform.
   */
  Resolution synthesise(Resolution lower) {
    Band band = new Band(this, lower.area, 0, 0, 0, 1);
    for (int y = 0; y < lower.area.height(); y++) {
      int start = band.place(lower.area.x0(), lower.area.y0() + y);
      for (int x = 0; x < lower.area.width(); x++) {
        values[start + 2 * x] = lower.values[y * lower.area.width() + x];
      }
    }
    Wavelet.synthesise(values, area, style.reversible());
    return this;
  }
}
