package org.isofront.contract;

import java.util.function.Consumer;
import org.isofront.api.Settings;
import org.isofront.api.Status;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.image.Mask;

/** How a run of a model ended. */
public record Outcome(Status status, int steps, Evolution evolution) {
  private static final int ENDLESS = 100_000;

  /** Steps an evolution to its end. */
  public static Outcome of(Evolution evolution) {
    return watching(evolution, _ -> {});
  }

  /** Runs a model on its defaults, but for changes such as "smoothness=2". */
  public static <S extends Record> Outcome of(
      DeformableModel<S> model, Scene scene, String... changes) {
    return of(model.start(scene, Settings.of(model, changes)));
  }

  /** Steps an evolution to its end, and shows it to a watcher before each step. */
  public static Outcome watching(Evolution evolution, Consumer<Evolution> watcher) {
    for (int steps = 1; steps <= ENDLESS; steps++) {
      watcher.accept(evolution);
      Status status = evolution.step();
      if (status != Status.RUNNING) {
        return new Outcome(status, steps, evolution);
      }
    }
    throw new AssertionError("the model still runs after " + ENDLESS + " steps");
  }

  public Mask mask() {
    return evolution.front().mask();
  }

  /** Returns the overlap of the result with a phantom's object. */
  public double dice(Phantom phantom) {
    return mask().dice(phantom.truth());
  }
}
