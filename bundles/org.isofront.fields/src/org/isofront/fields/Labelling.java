package org.isofront.fields;

import java.util.stream.DoubleStream;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Solution;
import org.isofront.image.Marks;

/**
 * The labels of a solver that changes one site at a time, with the trace of their energy. A site
 * may have no label yet; then it has no say. Each site has two arcs per direction: the even one
 * leads ahead, the odd one back.
 */
public final class Labelling {
  private final Energy energy;
  private final float[] logOdds;
  private final float[][] couplings;
  private final int[] steps;
  private final byte[] clamps;
  private final byte[] signs;
  private final DoubleStream.Builder trace = DoubleStream.builder();
  private double change;

  /** Starts from the clamps and the first labels. */
  public Labelling(Energy energy) {
    this.energy = energy;
    logOdds = energy.logOdds();
    couplings = energy.couplings();
    steps = energy.steps();
    clamps = energy.clamps().signs();
    signs = energy.clamps().over(energy.first()).signs();
  }

  /** Gives each site without a label the one that its own log-odds favour. */
  public Labelling completed() {
    for (int i = 0; i < signs.length; i++) {
      signs[i] = signs[i] == Marks.UNMARKED ? favoured(logOdds[i]) : signs[i];
    }
    return this;
  }

  public static byte favoured(double logOdds) {
    return logOdds > 0 ? Marks.OBJECT : Marks.BACKGROUND;
  }

  public int size() {
    return signs.length;
  }

  public int arcs() {
    return 2 * steps.length;
  }

  /** Returns the site at the end of an arc, or −1 if the two are not coupled. */
  public int neighbour(int site, int arc) {
    int d = arc >> 1;
    if ((arc & 1) == 0) {
      return couplings[d][site] == 0 ? -1 : site + steps[d];
    }
    int behind = site - steps[d];
    return behind < 0 || behind >= signs.length || couplings[d][behind] == 0 ? -1 : behind;
  }

  /** Returns the coupling along an arc that has a {@link #neighbour}. */
  public float coupling(int site, int arc) {
    return couplings[arc >> 1][(arc & 1) == 0 ? site : site - steps[arc >> 1]];
  }

  public boolean isActive(int site) {
    return clamps[site] == Marks.UNMARKED;
  }

  public byte sign(int site) {
    return signs[site];
  }

  /**
   * Returns a site's log-odds given its neighbours: its local energy as background, less that as
   * object.
   */
  public double conditional(int site) {
    double sum = logOdds[site];
    for (int d = 0; d < steps.length; d++) {
      float ahead = couplings[d][site];
      int behind = site - steps[d];
      sum += ahead == 0 ? 0 : ahead * signs[site + steps[d]];
      sum += behind < 0 || behind >= signs.length ? 0 : couplings[d][behind] * signs[behind];
    }
    return sum;
  }

  /**
   * Labels a site whose {@link #conditional} log-odds are known. No label counts as halfway between
   * the two.
   */
  public void set(int site, byte sign, double conditional) {
    change -= (sign - signs[site]) * conditional / 2;
    signs[site] = sign;
  }

  /** Gives a site a label that it may have already. */
  public void set(int site, byte sign) {
    if (signs[site] != sign) {
      set(site, sign, conditional(site));
    }
  }

  /** Returns by how much the energy has risen since the start. */
  public double change() {
    return change;
  }

  /** Returns a copy of all labels. */
  public byte[] signs() {
    return signs.clone();
  }

  /** Notes the present energy in the trace. */
  public void endIteration() {
    trace.add(change);
  }

  /**
   * Lets each active site in turn take its better label, until none changes or the sweeps are used
   * up.
   */
  public Status descend(int sweeps, Progress progress) {
    boolean[] settled = new boolean[signs.length];
    for (int sweep = 0; sweep < sweeps; sweep++) {
      progress.checkCancelled();
      boolean changed = false;
      for (int i = 0; i < settled.length; i++) {
        changed |= !settled[i] && improve(i, settled);
      }
      endIteration();
      if (!changed) {
        return Status.CONVERGED;
      }
    }
    return Status.LIMIT_REACHED;
  }

  private boolean improve(int site, boolean[] settled) {
    settled[site] = true;
    double conditional = isActive(site) ? conditional(site) : 0;
    if (conditional * signs[site] >= 0) {
      return false;
    }
    set(site, favoured(conditional), conditional);
    for (int arc = 0; arc < arcs(); arc++) {
      int neighbour = neighbour(site, arc);
      settled[neighbour < 0 ? site : neighbour] = neighbour < 0;
    }
    return true;
  }

  /** Ends the work. */
  public Solution solution(Status status) {
    return Solution.ofLabels(
        energy,
        new Marks(energy.grid(), signs).object(),
        trace.build().map(then -> then - change).toArray(),
        status);
  }
}
