package org.isofront.workbench.study;

import java.util.List;

/** How a run went: the energy of each object after each iteration, and some of its moments. */
public record Replay(List<Trace> traces, List<Moment> moments) {
  public static final Replay NONE = new Replay(List.of(), List.of());

  /** The energies of one object, from iteration 0. */
  public record Trace(int object, double[] energies) {}

  /** The fronts when one object had taken a number of steps. */
  public record Moment(int object, int iteration, Frame frame) {}
}
