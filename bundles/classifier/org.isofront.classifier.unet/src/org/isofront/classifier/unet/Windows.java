package org.isofront.classifier.unet;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;

/** Runs a network over a scan, in overlapping windows if its maps would not fit the memory. */
record Windows(Network network, List<ScalarMap> channels, int mostVoxels, Progress progress) {
  static final int MOST_VOXELS = 1 << 20;

  /**
   * Windows begin at multiples of the coarsest cell, and reach this far beyond the part that they
   * decide.
   */
  private static final int STEP = 16;

  ScalarMap logOdds() {
    ScalarMap logOdds = new ScalarMap(channels.getFirst().grid());
    fill(logOdds, logOdds.grid().bounds());
    return logOdds;
  }

  private void fill(ScalarMap logOdds, Box part) {
    Box all = logOdds.grid().bounds();
    Box window = part.grow(_ -> STEP).intersect(all);
    int longest =
        IntStream.range(0, 3).boxed().max(Comparator.comparingInt(part::size)).orElseThrow();
    if (window.voxelCount() > mostVoxels && part.size(longest) > STEP) {
      int middle = part.start(longest) + STEP * Math.ceilDiv(part.size(longest), 2 * STEP);
      fill(logOdds, Box.of(part::start, axis -> axis == longest ? middle : part.end(axis)));
      fill(logOdds, Box.of(axis -> axis == longest ? middle : part.start(axis), part::end));
      return;
    }
    Tape.Node output =
        network.run(
            new Tape(network.layers(), false, progress),
            channels.stream().map(channel -> channel.crop(window)).toList());
    ScalarMap found = new ScalarMap(logOdds.grid().crop(window), output.maps().get(0));
    part.copy(found.crop(part.relativeTo(window)).values(), all, logOdds.values());
  }
}
