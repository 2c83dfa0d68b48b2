package org.isofront.classifier.unet;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Rows;

/** The steps of one pass through a network, which it retraces to find the derivatives. */
final class Tape {
  private static final float LEAK = 0.05f;

  private final List<Layer> layers;
  private final boolean recording;
  private final Deque<Runnable> backward = new ArrayDeque<>();
  private final Deque<float[]> byWeights = new ArrayDeque<>();
  private final Progress progress;
  private int next;
  private long multiplications;

  /** Maps, and the derivatives of the loss by them. */
  record Node(Maps maps, Supplier<Maps> gradient) {
    Node(Maps maps) {
      this(maps, Lazy.of(maps::blank));
    }
  }

  /** Takes the layers in the order of their use. Without recording, no maps are kept. */
  Tape(List<Layer> layers, boolean recording, Progress progress) {
    this.progress = progress;
    this.layers = layers;
    this.recording = recording;
  }

  /** Applies the next layer. */
  Node convolved(Node input) {
    progress.checkCancelled();
    boolean first = next == 0;
    Layer layer = layers.get(next++);
    multiplications += (long) layer.weights().length * input.maps().box().voxelCount();
    Node output = new Node(layer.apply(input.maps()));
    record(() -> {
      byWeights.push(layer.byWeights(input.maps(), output.gradient().get()));
      if (!first) {
        layer.addByInput(output.gradient().get(), input.gradient().get());
      }
    });
    return output;
  }

  /** Applies the next layer, and a leaky rectifier. */
  Node rectified(Node input) {
    Node output = convolved(input);
    Rows rows = output.maps().rows();
    rows.scaleWhereNegative(rows, LEAK);
    record(() -> output.gradient().get().rows().scaleWhereNegative(rows, LEAK));
    return output;
  }

  /** Averages over cells of one or two voxels a side. */
  Node pooled(Node fine, Box cell) {
    Box box = fine.maps().box();
    Box cells = Box.of(_ -> 0, axis -> Math.ceilDiv(box.size(axis), cell.size(axis)));
    Node coarse = new Node(Maps.zeros(cells, fine.maps().width()));
    float share = 1f / cell.voxelCount();
    coarse.maps().over(box, cell).add(fine.maps().rows(), share);
    record(() -> fine.gradient().get().rows().add(coarse.gradient().get().over(box, cell), share));
    return coarse;
  }

  /** Adds to each voxel the values of its cell. */
  Node joined(Node fine, Node coarse, Box cell) {
    Box box = fine.maps().box();
    Node sum = new Node(fine.maps().blank());
    sum.maps().rows().addApart(fine.maps().rows(), 1);
    sum.maps().rows().addApart(coarse.maps().over(box, cell), 1);
    record(() -> {
      Rows gradient = sum.gradient().get().rows();
      fine.gradient().get().rows().add(gradient, 1);
      coarse.gradient().get().over(box, cell).add(gradient, 1);
    });
    return sum;
  }

  long multiplications() {
    return multiplications;
  }

  /** Returns the derivatives by each layer's weights, once those by the last node are set. */
  List<float[]> retrace() {
    while (!backward.isEmpty()) {
      backward.pop().run();
    }
    return List.copyOf(byWeights);
  }

  private void record(Runnable step) {
    if (recording) {
      backward.push(step);
    }
  }
}
