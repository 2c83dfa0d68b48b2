package org.isofront.inference.graphcut;

import java.util.Arrays;
import org.isofront.api.Progress;
import org.isofront.numerics.IntList;

/**
 * Boykov and Kolmogorov's maximum flow within a range of sites: the trees grow until they touch,
 * flow is sent along that path, and the sites that it cuts off seek new parents. A later search
 * over a wider range goes on from the same trees.
 */
final class Search {
  private static final int PATHS_PER_POLL = 1 << 12;
  private static final int UNROOTED = Integer.MAX_VALUE;

  private final Network network;
  private final Forest forest;
  private final byte[] trees;
  private final byte[] parents;
  private final int[] steps;
  private final int from;
  private final int to;
  private final IntList orphans = new IntList();
  private IntList active = new IntList();
  private int time;

  Search(Network network, Forest forest, int from, int to, int time) {
    this.network = network;
    this.forest = forest;
    this.from = from;
    this.to = to;
    this.time = time;
    trees = forest.trees;
    parents = forest.parents;
    steps = network.arcSteps;
  }

  /** Lets the search start wherever neighbours disagree. */
  Search everywhere() {
    for (int arc = 0; arc < steps.length; arc += 2) {
      activateDiffering(Math.abs(steps[arc]), from, to);
    }
    return this;
  }

  /**
   * Lets it start where they disagree across the seams of slabs, in each of which the flow is
   * complete.
   */
  Search atSeams(int slab) {
    for (long seam = from + (long) slab; seam < to; seam += slab) {
      for (int arc = 0; arc < steps.length; arc += 2) {
        int step = Math.abs(steps[arc]);
        activateDiffering(step, (int) Math.max(from, seam - step), (int) Math.min(to, seam + step));
      }
    }
    return this;
  }

  /** Completes the flow, and returns the last stamp that it gave. */
  int run(Progress progress) {
    while (!active.isEmpty()) {
      int[] sites = active.toArray();
      active = new IntList();
      for (int k = 0; k < sites.length; k++) {
        if (k % PATHS_PER_POLL == 0) {
          progress.checkCancelled();
        }
        forest.queued[sites[k]] = false;
        exhaust(sites[k]);
      }
    }
    return time;
  }

  private void activateDiffering(int step, int start, int end) {
    int i = start;
    while (i < end - step) {
      int same = Arrays.mismatch(trees, i, end - step, trees, i + step, end);
      if (same < 0) {
        return;
      }
      activate(i + same);
      activate(i + same + step);
      i += same + 1;
    }
  }

  private void activate(int site) {
    if (!forest.queued[site]) {
      forest.queued[site] = true;
      active.add(site);
    }
  }

  /** Grows a site's tree over its arcs, and fills every path that leads through one of them. */
  private void exhaust(int site) {
    int arc = 0;
    while (arc < steps.length && trees[site] != Forest.FREE) {
      if (grow(site, arc)) {
        augment(site, arc);
        adoptOrphans();
      } else {
        arc++;
      }
    }
  }

  /** Returns whether an arc with room leads into the other tree. */
  private boolean grow(int site, int arc) {
    int other = site + steps[arc];
    int tree = trees[site];
    if (other < from || other >= to || network.room(site, arc, tree) <= 0) {
      return false;
    }
    if (trees[other] == Forest.FREE) {
      forest.attach(other, arc ^ 1, site);
      activate(other);
    } else if (trees[other] == tree
        && forest.stamps[other] <= forest.stamps[site]
        && forest.depths[other] > forest.depths[site] + 1) {
      forest.attach(other, arc ^ 1, site);
    }
    return trees[other] == -tree;
  }

  private void augment(int site, int arc) {
    int other = site + steps[arc];
    float amount =
        Math.min(
            network.room(site, arc, trees[site]), Math.min(bottleneck(site), bottleneck(other)));
    network.send(site, arc, trees[site], amount);
    drain(site, amount);
    drain(other, amount);
  }

  private float bottleneck(int leaf) {
    int sense = -trees[leaf];
    float least = Float.MAX_VALUE;
    int site = leaf;
    for (; parents[site] != Forest.ROOT; site += steps[parents[site]]) {
      least = Math.min(least, network.room(site, parents[site], sense));
    }
    return Math.min(least, Math.abs(network.excess[site]));
  }

  private void drain(int leaf, float amount) {
    int tree = trees[leaf];
    int site = leaf;
    while (parents[site] != Forest.ROOT) {
      int arc = parents[site];
      if (network.send(site, arc, -tree, amount)) {
        orphan(site);
      }
      site += steps[arc];
    }
    network.excess[site] -= tree * amount;
    if (network.excess[site] == 0) {
      orphan(site);
    }
  }

  private void orphan(int site) {
    parents[site] = Forest.ORPHAN;
    orphans.add(site);
  }

  private void adoptOrphans() {
    time++;
    while (!orphans.isEmpty()) {
      int site = orphans.removeLast();
      if (!adopt(site)) {
        release(site);
      }
    }
  }

  /**
   * Gives an orphan the neighbour that is nearest to a root as its parent, if any can supply it.
   */
  private boolean adopt(int site) {
    int best = -1;
    int least = UNROOTED;
    for (int arc = 0; arc < steps.length && least > 0; arc++) {
      if (isKin(site, arc) && network.room(site, arc, -trees[site]) > 0) {
        int depth = depth(site + steps[arc]);
        if (depth < least) {
          least = depth;
          best = arc;
        }
      }
    }
    if (best >= 0) {
      forest.attach(site, best, site + steps[best]);
    }
    return best >= 0;
  }

  private void release(int site) {
    for (int arc = 0; arc < steps.length; arc++) {
      if (isKin(site, arc)) {
        int other = site + steps[arc];
        if (network.room(site, arc, -trees[site]) > 0) {
          activate(other);
        }
        if (parents[other] == (arc ^ 1)) {
          orphan(other);
        }
      }
    }
    trees[site] = Forest.FREE;
  }

  private boolean isKin(int site, int arc) {
    int other = site + steps[arc];
    return other >= from && other < to && trees[other] == trees[site];
  }

  /** Returns a site's distance from its root, and stamps the way there. */
  private int depth(int leaf) {
    int length = 0;
    int top = leaf;
    for (; forest.stamps[top] != time && parents[top] >= 0; top += steps[parents[top]]) {
      length++;
    }
    if (parents[top] == Forest.ORPHAN) {
      return UNROOTED;
    }
    forest.stamps[top] = time;
    int depth = length + forest.depths[top];
    for (int site = leaf, left = depth; site != top; site += steps[parents[site]], left--) {
      forest.stamps[site] = time;
      forest.depths[site] = left;
    }
    return depth;
  }
}
