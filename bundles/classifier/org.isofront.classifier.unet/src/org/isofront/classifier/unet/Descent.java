package org.isofront.classifier.unet;

import java.util.List;
import org.isofront.api.Progress;
import org.isofront.api.classifier.Patches;
import org.isofront.image.Box;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;

/** Trains a network on batches of patches, at a rate that falls to zero. */
final class Descent {
  static final int BATCH = 2;
  private static final double RATE = 0.015;
  private static final double WARM_UP = 0.03;

  /** Log-odds beyond these give no derivative that counts, only slow subnormal numbers. */
  private static final float SATURATED = 16;

  private final Network network;
  private final Patches patches;
  private final Box size;
  private final List<Muon> optimisers;

  /** A patch on its way through the network. */
  private record Trial(Patches.Patch patch, Tape tape, Tape.Node output, float[] probability) {
    List<float[]> gradients(Loss loss) {
      output.gradient().get().set(0, loss.gradient(patch, probability));
      return tape.retrace();
    }
  }

  Descent(Network network, Patches patches, Box size) {
    this.network = network;
    this.patches = patches;
    this.size = size;
    optimisers = network.layers().stream().map(Muon::new).toList();
  }

  void run(int steps, int seed, Progress progress) {
    for (int step = 0; step < steps; step++) {
      progress.checkCancelled();
      double done = (step + 0.5) / steps;
      progress.report("training the network", done);
      step(
          ((long) seed << Integer.SIZE) + step,
          (float) (RATE * Math.min(done / WARM_UP, 1 - done)));
    }
  }

  private void step(long number, float rate) {
    List<Trial> trials = Parallel.map(BATCH, i -> trial(patches.draw(size, number * BATCH + i)));
    Loss loss =
        trials.stream()
            .map(trial -> Loss.of(trial.patch(), trial.probability()))
            .reduce(Loss::plus)
            .orElseThrow();
    List<List<float[]>> gradients = Parallel.map(BATCH, i -> trials.get(i).gradients(loss));
    Parallel.each(
        optimisers.size(),
        layer -> {
          float[] sum = gradients.getFirst().get(layer);
          gradients.stream().skip(1).forEach(other -> Kernels.addScaled(other.get(layer), 1, sum));
          optimisers.get(layer).step(sum, rate);
        });
  }

  private Trial trial(Patches.Patch patch) {
    Tape tape = new Tape(network.layers(), true, Progress.NONE);
    Tape.Node output = network.run(tape, patch.channels());
    float[] probability = output.maps().get(0);
    for (int i = 0; i < probability.length; i++) {
      probability[i] = (float) Logistic.sigmoid(Math.clamp(probability[i], -SATURATED, SATURATED));
    }
    return new Trial(patch, tape, output, probability);
  }
}
