package org.isofront.pipeline.seeding;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;

/**
 * A region that the user may have meant.
 *
 * @param clear whether it stands out so plainly that nothing larger need be looked at
 * @param score how much it looks like a whole object
 */
record Candidate(Nest nest, int level, boolean clear, double score) {
  static final Comparator<Candidate> BY_MERIT =
      Comparator.comparing(Candidate::clear).thenComparingDouble(Candidate::score);

  private static final double CLEAR_SCORE = -3;

  /**
   * Over this many levels below and above, which doubles a threshold, a clear outline moves by less
   * than so many voxels.
   */
  private static final int SPAN = 3;

  private static final double MOST_SHIFT_VOXELS = 1.35;

  private static final double LEAST_SEPARATION = 1;

  /** Anything stands out from padding, so that takes more. */
  private static final double MORE_FROM_PADDING = 0.6;

  /**
   * Returns the regions of a nest that are large enough to judge, and that the box holds.
   *
   * @param noise the height up to which a region may be stable by chance
   */
  static Stream<Candidate> in(Nest nest, List<Tally> tallies, int seeds, double noise) {
    int least = Math.max(nest.grid().dimensions() == 2 ? 12 : 25, 2 * seeds);
    return IntStream.range(0, tallies.size())
        .filter(level ->
            tallies.get(level).voxels >= least
                && tallies.get(level).cut == 0
                && tallies.get(level).voxels < nest.levels().length)
        .mapToObj(level -> {
          double score = score(tallies.get(level), nest.grid());
          boolean stable = nest.heights()[level] > noise && isStable(tallies, level, nest.grid());
          return new Candidate(nest, level, stable || score > CLEAR_SCORE, score);
        });
  }

  /** A region is stable if it hardly grows with the threshold (after Matas and others, 2002). */
  private static boolean isStable(List<Tally> tallies, int level, Grid grid) {
    Tally tally = tallies.get(level);
    int growth =
        tallies.get(Math.min(level + SPAN, tallies.size() - 1)).voxels
            - tallies.get(Math.max(0, level - SPAN)).voxels;
    return tally.border == 0
        && tally.separation()
            > LEAST_SEPARATION + MORE_FROM_PADDING * tally.paddingBeyond / tally.area
        && growth * grid.voxelVolume() / tally.area < MOST_SHIFT_VOXELS * grid.finestSpacing();
  }

  /**
   * An object has a steep outline on the crest of the slope, differs from what lies beyond, is
   * compact, and is not bounded by padding or by the image. The weights are fitted to clicks on
   * training scans of six kinds of anatomy, and on generated shapes.
   */
  private static double score(Tally tally, Grid grid) {
    double volume = tally.voxels * grid.voxelVolume();
    boolean planar = grid.dimensions() == 2;
    double radius = planar ? Math.sqrt(volume / Math.PI) : Math.cbrt(0.75 * volume / Math.PI);
    // A ball's staircase has twice the area of its shadows along the axes.
    double ofBall = planar ? 8 * radius : 6 * Math.PI * radius * radius;
    double outline = tally.area + tally.border;
    return 6.3 * Math.log(tally.slope / tally.area)
        + 3.5 * Math.log(tally.slope / tally.slopeBeyond)
        + 4 * tally.separation()
        - 11 * Math.log(outline / ofBall)
        - 47 * grid.finestSpacing() / radius
        - 14 * tally.paddingBeyond / tally.area
        - 31 * tally.border / outline;
  }

  Mask mask() {
    return nest.region(level);
  }
}
