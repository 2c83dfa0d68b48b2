package org.isofront.inference.hcf;

import org.isofront.api.Progress;
import org.isofront.fields.SiteLabels;
import org.isofront.image.Marks;

/**
 * The moves of highest confidence first, within a range of sites. A site's urgency is minus its
 * stability. The heap holds for each unstable site an entry that is at least its urgency, so an
 * entry is added when that rises, and corrected when it comes to the top.
 *
 * @param fields each site's conditional log-odds, kept up to date as its neighbours move
 */
record Commitment(SiteLabels labels, float[] fields, int from, int to, LongHeap heap) {
  private static final int ITERATIONS_PER_SWEEP = 100;

  /** Moves sites until all are committed and stable. */
  static void run(SiteLabels labels, Progress progress) {
    float[] fields = new float[labels.size()];
    labels.inSlabs((view, from, to) -> {
      for (int i = from; i < to; i++) {
        fields[i] = (float) view.conditional(i);
      }
      new Commitment(view, fields, from, to, new LongHeap()).settle(progress);
    });
    new Commitment(labels, fields, 0, fields.length, new LongHeap()).settle(progress);
    labels.endIteration();
  }

  private void settle(Progress progress) {
    for (int site = from; site < to; site++) {
      offer(site);
    }
    int batch = Math.ceilDiv(to - from, ITERATIONS_PER_SWEEP);
    int moves = 0;
    progress.checkCancelled();
    while (!heap.isEmpty()) {
      if (visit(heap.removeGreatest()) && ++moves % batch == 0) {
        labels.endIteration();
        progress.checkCancelled();
      }
    }
  }

  private boolean visit(long entry) {
    int site = (int) entry;
    long present = entry(site);
    if (present != entry) {
      if (present >= 0 && present < entry) {
        heap.add(present);
      }
      return false;
    }
    // The exact sum decides, so that rounding in the running one cannot cause a cycle.
    double conditional = labels.conditional(site);
    byte old = labels.sign(site);
    fields[site] = (float) conditional;
    if (old != Marks.UNMARKED && old * conditional >= 0) {
      return false;
    }
    labels.set(site, SiteLabels.favoured(conditional), conditional);
    tellNeighbours(site, labels.sign(site) - old);
    return true;
  }

  private void tellNeighbours(int site, int change) {
    for (int arc = 0; arc < labels.arcs(); arc++) {
      float push = change * labels.coupling(site, arc);
      if (push != 0) {
        int neighbour = labels.neighbour(site, arc);
        float before = urgency(neighbour);
        fields[neighbour] += push;
        if (urgency(neighbour) > Math.max(0, before) && neighbour >= from && neighbour < to) {
          offer(neighbour);
        }
      }
    }
  }

  private void offer(int site) {
    long entry = entry(site);
    if (entry >= 0 && labels.isActive(site)) {
      heap.add(entry);
    }
  }

  private float urgency(int site) {
    byte sign = labels.sign(site);
    return sign == Marks.UNMARKED
        ? Math.abs(fields[site]) + Float.MIN_NORMAL
        : -sign * fields[site];
  }

  /**
   * Returns a site's urgency in the high bits and its number in the low ones, or −1 if it is
   * stable.
   */
  private long entry(int site) {
    float urgency = urgency(site);
    return urgency > 0 ? (long) Float.floatToRawIntBits(urgency) << Integer.SIZE | site : -1;
  }
}
