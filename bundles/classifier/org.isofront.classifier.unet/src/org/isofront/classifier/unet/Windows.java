package org.isofront.classifier.unet;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;

/**
 * Runs a network over a scan whose maps may not fit the memory, with exactly the result of one
 * pass.
 *
 * <p>A network sees up to 92 voxels far, which is too wide an overlap for small windows. But each
 * level sees only three of its own voxels. So a level runs in windows, once to pool and once to
 * join, and what it exchanges with the smaller level below is kept whole. Only a scan too large for
 * that is first cut into blocks that overlap by all that the network sees.
 */
record Windows(Network network, int mostVoxels, Progress progress) {
  static final int MOST_VOXELS = 1 << 20;

  /** Blocks and windows begin at multiples of the cells that are pooled within them. */
  private static final int STEP = 16;

  private static final int LEVEL_OVERLAP = 4;
  private static final int WINDOWS_IN_A_BLOCK = 16;

  ScalarMap logOdds(List<ScalarMap> channels) {
    ScalarMap logOdds = new ScalarMap(channels.getFirst().grid());
    Box all = logOdds.grid().bounds();
    int coarsest = network.cells().stream().mapToInt(Box::voxelCount).reduce(1, (a, b) -> a * b);
    new Cuts(
            all,
            axis -> STEP * Math.ceilDiv(network.reach(axis), STEP),
            mostVoxels * Math.min(coarsest, WINDOWS_IN_A_BLOCK))
        .cut(
            all,
            (part, block) -> {
              Maps input = Maps.of(channels.stream().map(channel -> channel.crop(block)).toList());
              ScalarMap found = new ScalarMap(logOdds.grid().crop(block), output(input, 1).get(0));
              part.copy(found.crop(part.relativeTo(block)).values(), all, logOdds.values());
            });
    return logOdds;
  }

  /** Returns the network's last maps, at least the first few. */
  private Maps output(Maps input, int width) {
    Box all = input.box();
    if (all.voxelCount() <= mostVoxels || network.cells().isEmpty()) {
      return network.run(tape(network.layers()), input).maps();
    }
    Box cell = network.cells().getFirst();
    Maps below = below(input, cell);
    Maps output = Maps.zeros(all, width);
    forEachWindow(
        all,
        (part, window) -> {
          Tape tape = tape(network.firstLevel());
          Tape.Node own = Network.descend(tape, new Tape.Node(input.crop(window)));
          Tape.Node coarse = new Tape.Node(below.crop(cells(window, cell)));
          output.paste(part, Network.ascend(tape, own, coarse, cell).maps(), window);
        });
    return output;
  }

  /** Returns what the levels below the first hand up to it. Being wider, they get less room. */
  private Maps below(Maps input, Box cell) {
    int width = network.layers().getFirst().width();
    Maps pooled = Maps.zeros(cells(input.box(), cell), width);
    forEachWindow(
        input.box(),
        (part, window) -> {
          Tape tape = tape(network.firstLevel());
          Tape.Node own = Network.descend(tape, new Tape.Node(input.crop(window)));
          pooled.paste(cells(part, cell), tape.pooled(own, cell).maps(), cells(window, cell));
        });
    return new Windows(network.inner(), mostVoxels / 2, progress).output(pooled, width);
  }

  private void forEachWindow(Box all, BiConsumer<Box, Box> action) {
    new Cuts(all, _ -> LEVEL_OVERLAP, mostVoxels / 2).cut(all, action);
  }

  private Tape tape(List<Layer> layers) {
    return new Tape(layers, false, progress);
  }

  private static Box cells(Box voxels, Box cell) {
    return Box.of(
        axis -> voxels.start(axis) / cell.size(axis),
        axis -> Math.ceilDiv(voxels.end(axis), cell.size(axis)));
  }

  /** Halves a box until each part, with the overlap around it, is small enough. */
  private record Cuts(Box all, IntUnaryOperator overlap, int mostVoxels) {
    void cut(Box part, BiConsumer<Box, Box> action) {
      Box window = part.grow(overlap).intersect(all);
      int longest =
          IntStream.range(0, 3).boxed().max(Comparator.comparingInt(part::size)).orElseThrow();
      if (window.voxelCount() <= mostVoxels || part.size(longest) <= STEP) {
        action.accept(part, window);
        return;
      }
      int middle = part.start(longest) + STEP * Math.ceilDiv(part.size(longest), 2 * STEP);
      cut(Box.of(part::start, axis -> axis == longest ? middle : part.end(axis)), action);
      cut(Box.of(axis -> axis == longest ? middle : part.start(axis), part::end), action);
    }
  }
}
