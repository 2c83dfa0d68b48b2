package org.isofront.inference.hcf;

import org.isofront.api.Progress;
import org.isofront.fields.Labelling;
import org.isofront.image.Marks;
import org.isofront.numerics.Parallel;

/**
 * The moves of highest confidence first. A site's urgency is minus its stability. The heap holds
 * for each unstable site an entry that is at least its urgency, so an entry is added when that
 * rises, and corrected when it comes to the top.
 */
final class Commitment {
  private static final int ITERATIONS_PER_SWEEP = 100;

  private final Labelling labelling;
  private final LongHeap heap = new LongHeap();

  /** Each site's conditional log-odds, kept up to date as its neighbours move. */
  private final float[] fields;

  Commitment(Labelling labelling) {
    this.labelling = labelling;
    fields = new float[labelling.size()];
    Parallel.ranges(
        fields.length,
        1 << 15,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            fields[i] = (float) labelling.conditional(i);
          }
        });
  }

  void run(Progress progress) {
    for (int site = 0; site < fields.length; site++) {
      offer(site);
    }
    int batch = Math.ceilDiv(fields.length, ITERATIONS_PER_SWEEP);
    do {
      progress.checkCancelled();
      int moves = 0;
      while (moves < batch && !heap.isEmpty()) {
        moves += visit(heap.removeGreatest()) ? 1 : 0;
      }
      labelling.endIteration();
    } while (!heap.isEmpty());
  }

  private boolean visit(long entry) {
    int site = (int) entry;
    if (entry(site) != entry) {
      if (entry(site) < entry) {
        offer(site);
      }
      return false;
    }
    // The exact sum decides, so that rounding in the running one cannot cause a cycle.
    double conditional = labelling.conditional(site);
    byte old = labelling.sign(site);
    fields[site] = (float) conditional;
    if (old != Marks.UNMARKED && old * conditional >= 0) {
      return false;
    }
    labelling.set(site, Labelling.favoured(conditional), conditional);
    tellNeighbours(site, labelling.sign(site) - old);
    return true;
  }

  private void tellNeighbours(int site, int change) {
    for (int arc = 0; arc < labelling.arcs(); arc++) {
      int neighbour = labelling.neighbour(site, arc);
      if (neighbour >= 0) {
        long before = entry(neighbour);
        fields[neighbour] += change * labelling.coupling(site, arc);
        if (entry(neighbour) > before) {
          offer(neighbour);
        }
      }
    }
  }

  private void offer(int site) {
    long entry = entry(site);
    if (entry >= 0 && labelling.isActive(site)) {
      heap.add(entry);
    }
  }

  /**
   * Returns a site's urgency in the high bits and its number in the low ones, or −1 if it is
   * stable.
   */
  private long entry(int site) {
    byte sign = labelling.sign(site);
    float field = fields[site];
    return sign == Marks.UNMARKED || sign * field < 0
        ? (long) Float.floatToRawIntBits(Math.abs(field)) << Integer.SIZE | site
        : -1;
  }
}
