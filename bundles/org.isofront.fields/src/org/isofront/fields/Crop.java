package org.isofront.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Tiling;

/**
 * A tile of a training case.
 *
 * @param example the number of its case
 */
record Crop(int example, Cues cues, Marks labels) {
  private static final int MOST_CROPS = 40;
  private static final int FEWEST_CROPS = 4;
  private static final int MOST_CUES = 1200;

  /** Returns whether most of the object's outline has marked background on its other side. */
  static boolean showsOutline(Marks labels) {
    byte[] signs = labels.signs();
    int marked = 0;
    int open = 0;
    for (int i = 1; i < signs.length; i++) {
      if (signs[i] != signs[i - 1]) {
        marked += signs[i] + signs[i - 1] == 0 ? 1 : 0;
        open += signs[i] + signs[i - 1] == Marks.OBJECT ? 1 : 0;
      }
    }
    return marked > open;
  }

  /**
   * Takes tiles that lie where the labels change, from cases spread over the list. With many cues
   * it takes fewer.
   */
  static List<Crop> sample(List<Example> examples, LinearField field, Progress progress) {
    int wanted =
        Math.clamp(
            MOST_CUES
                / read(examples, 0, 1, field).stream().mapToInt(Crop::cueCount).max().orElse(1),
            FEWEST_CROPS,
            MOST_CROPS);
    int[] chosen = Columns.thin(IntStream.range(0, examples.size()).toArray(), wanted);
    List<Crop> crops = new ArrayList<>();
    for (int i = 0; i < chosen.length; i++) {
      progress.checkCancelled();
      progress.report("Sampling for the field", (double) i / chosen.length);
      crops.addAll(read(examples, chosen[i], Math.ceilDiv(wanted, chosen.length), field));
    }
    return crops;
  }

  private static List<Crop> read(List<Example> examples, int number, int most, LinearField field) {
    Marks labels = examples.get(number).labels();
    Observation observation = examples.get(number).observation();
    Grid grid = observation.scan().grid();
    Lattice lattice = Lattice.of(grid, field.neighbours());
    Tiling tiling = new Tiling(grid);
    byte[] signs = labels.signs();
    int[] changes =
        IntStream.of(Pointwise.mask(grid, i -> i == 0 || signs[i] != signs[i - 1]).indices())
            .map(i ->
                tiling.tileOf(grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2)))
            .sorted()
            .toArray();
    int[] tiles = IntStream.of(Columns.thin(changes, most)).distinct().toArray();
    return Parallel.map(
        tiles.length,
        t ->
            new Crop(
                number,
                field.reader().read(observation, lattice, tiling.box(tiles[t])),
                labels.crop(tiling.box(tiles[t]))));
  }

  private int cueCount() {
    return cues.nodes().length + cues.edges().length;
  }
}
