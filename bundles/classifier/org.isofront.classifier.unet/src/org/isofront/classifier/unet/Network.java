package org.isofront.classifier.unet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Rows;

/**
 * The layers of a U-Net.
 *
 * @param cells by which each level is pooled into the next
 * @param layers in the order of their use
 */
record Network(List<Box> cells, List<Layer> layers) {
  private static final int VERSION = 1;
  private static final int[] WIDTHS = {16, 32, 48, 64, 64};
  private static final Box POINT = new Box(0, 0, 0, 1, 1, 1);

  static Network random(Plan plan, int channels, RandomGenerator random) {
    List<Layer> layers = new ArrayList<>();
    for (int level = 0; level < plan.kernels().size(); level++) {
      Box kernel = plan.kernels().get(level);
      layers.add(
          Layer.random(kernel, level == 0 ? channels : WIDTHS[level - 1], WIDTHS[level], random));
      layers.add(Layer.random(kernel, WIDTHS[level], WIDTHS[level], random));
    }
    for (int level = plan.cells().size() - 1; level >= 0; level--) {
      layers.add(Layer.random(POINT, WIDTHS[level + 1], WIDTHS[level], random));
      layers.add(Layer.random(plan.kernels().get(level), WIDTHS[level], WIDTHS[level], random));
    }
    // The last layer is as narrow as a product can be, and only its first map counts.
    layers.add(new Layer(POINT, Rows.WIDTH_STEP, new float[(WIDTHS[0] + 1) * Rows.WIDTH_STEP]));
    return new Network(plan.cells(), layers);
  }

  static Network of(State state) {
    return new Network(
        state.atMost(VERSION).children("cells").stream().map(Network::box).toList(),
        state.children("layers").stream()
            .map(layer ->
                new Layer(box(layer), (int) layer.number("width"), layer.floats("weights")))
            .toList());
  }

  State state() {
    return State.ofVersion(VERSION)
        .with("cells", cells.stream().map(Network::state).toList())
        .with(
            "layers",
            layers.stream()
                .map(layer ->
                    state(layer.kernel())
                        .with("width", layer.width())
                        .with("weights", layer.weights()))
                .toList());
  }

  /** Returns the multiplications in one pass over a box. */
  long multiplications(Box box) {
    Tape tape = new Tape(layers, false, Progress.NONE);
    Layer first = layers.getFirst();
    ScalarMap blank = new ScalarMap(Grid.ofPixels(box.size(0), box.size(1), box.size(2)));
    run(
        tape,
        Collections.nCopies(
            (first.weights().length / first.width() - 1) / first.kernel().voxelCount(), blank));
    return tape.multiplications();
  }

  /** Returns the last maps, of which the first holds the log-odds. */
  Tape.Node run(Tape tape, List<ScalarMap> channels) {
    return run(tape, Maps.of(channels));
  }

  Tape.Node run(Tape tape, Maps input) {
    return levels(tape, 0, new Tape.Node(input));
  }

  private Tape.Node levels(Tape tape, int level, Tape.Node input) {
    Tape.Node own = descend(tape, input);
    if (level == cells.size()) {
      return tape.convolved(own);
    }
    Box cell = cells.get(level);
    return ascend(tape, own, levels(tape, level + 1, tape.pooled(own, cell)), cell);
  }

  /** Applies a level's two layers on the way down. */
  static Tape.Node descend(Tape tape, Tape.Node input) {
    return tape.rectified(tape.rectified(input));
  }

  /** Adds what comes from below to a level's maps, and applies its two layers on the way up. */
  static Tape.Node ascend(Tape tape, Tape.Node own, Tape.Node below, Box cell) {
    return tape.convolved(tape.rectified(tape.joined(own, below, cell)));
  }

  /** Returns the layers of the first level, if there are several: two down, and two up. */
  List<Layer> firstLevel() {
    return List.of(layers.get(0), layers.get(1), layers.get(layers.size() - 2), layers.getLast());
  }

  /** Returns the levels below the first, which are a network too. */
  Network inner() {
    return new Network(cells.subList(1, cells.size()), layers.subList(2, layers.size() - 2));
  }

  /** Returns how many voxels away along an axis an input can still change an output. */
  int reach(int axis) {
    int radius = layers.getFirst().kernel().size(axis) / 2;
    return cells.isEmpty()
        ? 2 * radius
        : 3 * radius + cells.getFirst().size(axis) * (inner().reach(axis) + 1) - 1;
  }

  private static State state(Box box) {
    return State.EMPTY.with(
        "box", new int[] {box.x0(), box.y0(), box.z0(), box.x1(), box.y1(), box.z1()});
  }

  private static Box box(State state) {
    int[] corners = state.ints("box");
    return Box.of(axis -> corners[axis], axis -> corners[3 + axis]);
  }
}
