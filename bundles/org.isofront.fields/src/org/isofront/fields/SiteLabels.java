package org.isofront.fields;

import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Solution;
import org.isofront.image.Marks;
import org.isofront.numerics.Parallel;

/**
 * The labels of a solver that changes one site at a time, with the trace of their energy. A site
 * may have no label yet; then it has no say. Each site has two arcs per direction: the even one
 * leads ahead, the odd one back.
 */
public final class SiteLabels {
  private static final int SITES_PER_SLAB = 1 << 17;
  private static final int FEWEST_LAYERS = 4;

  private final Energy energy;
  private final float[] logOdds;
  private final float[][] couplings;
  private final int[] steps;
  private final byte[] clamps;
  private final byte[] signs;
  private final DoubleStream.Builder trace = DoubleStream.builder();
  private double change;

  /** Work on the sites from one up to another, through a view that no other thread uses. */
  public interface SlabWork {
    void run(SiteLabels view, int from, int to);
  }

  /** Starts from the clamps, and elsewhere from the first labels. */
  public SiteLabels(Energy energy) {
    this(energy, energy.first().signs().clone());
    for (int i = 0; i < signs.length; i++) {
      signs[i] = clamps[i] == Marks.UNMARKED ? signs[i] : clamps[i];
    }
  }

  private SiteLabels(Energy energy, byte[] signs) {
    this.energy = energy;
    this.signs = signs;
    logOdds = energy.logOdds();
    couplings = energy.couplings();
    steps = energy.steps();
    clamps = energy.clamps().signs();
  }

  /** Gives each site without a label the one that its own log-odds favour. */
  public SiteLabels completed() {
    Parallel.ranges(
        signs.length,
        SITES_PER_SLAB,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            signs[i] = signs[i] == Marks.UNMARKED ? favoured(logOdds[i]) : signs[i];
          }
        });
    return this;
  }

  /**
   * Returns the object for positive log-odds, else the background. It does not branch, since noise
   * would defeat the prediction.
   */
  public static byte favoured(double logOdds) {
    return (byte)
        (1 - 2 * (Double.doubleToRawLongBits(logOdds - Double.MIN_NORMAL) >>> Long.SIZE - 1));
  }

  public int size() {
    return signs.length;
  }

  public int arcs() {
    return 2 * steps.length;
  }

  /** Returns the coupling along an arc, which is zero where that leaves the grid. */
  public float coupling(int site, int arc) {
    int pair = (arc & 1) == 0 ? site : site - steps[arc >> 1];
    return pair < 0 || pair >= signs.length ? 0 : couplings[arc >> 1][pair];
  }

  /** Returns the site at the end of an arc whose coupling is not zero. */
  public int neighbour(int site, int arc) {
    return (arc & 1) == 0 ? site + steps[arc >> 1] : site - steps[arc >> 1];
  }

  public boolean isActive(int site) {
    return clamps[site] == Marks.UNMARKED;
  }

  public byte sign(int site) {
    return signs[site];
  }

  /** Returns a copy of all labels. */
  public byte[] signs() {
    return signs.clone();
  }

  /**
   * Returns a site's log-odds given its neighbours: its local energy as background, less that as
   * object.
   */
  public double conditional(int site) {
    double sum = logOdds[site];
    for (int d = 0; d < steps.length; d++) {
      float[] along = couplings[d];
      int behind = site - steps[d];
      sum += along[site] == 0 ? 0 : along[site] * signs[site + steps[d]];
      sum += behind < 0 || behind >= signs.length ? 0 : along[behind] * signs[behind];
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

  /** Notes the present energy in the trace. */
  public void endIteration() {
    trace.add(change);
  }

  /**
   * Does some work on the even slabs of the grid, then on the odd ones. Those that run side by side
   * share no neighbour, so it is as if they ran in turn.
   */
  public void inSlabs(SlabWork work) {
    int layer = energy.grid().stride(energy.grid().dimensions() - 1);
    long slab = (long) layer * Math.max(FEWEST_LAYERS, SITES_PER_SLAB / layer);
    for (int parity = 0; parity < 2; parity++) {
      long[] starts =
          LongStream.iterate(
                  parity * slab, start -> start < signs.length, start -> start + 2 * slab)
              .toArray();
      for (SiteLabels view :
          Parallel.map(
              starts.length,
              k -> worked(work, (int) starts[k], (int) Math.min(signs.length, starts[k] + slab)))) {
        view.trace.build().forEachOrdered(then -> trace.add(change + then));
        change += view.change;
      }
    }
  }

  private SiteLabels worked(SlabWork work, int from, int to) {
    SiteLabels view = new SiteLabels(energy, signs);
    work.run(view, from, to);
    return view;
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
