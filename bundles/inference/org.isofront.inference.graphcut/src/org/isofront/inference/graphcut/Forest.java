package org.isofront.inference.graphcut;

import java.util.Arrays;
import org.isofront.image.Marks;

/** The search trees of the source and of the sink. Every site with an excess is a root. */
final class Forest {
  static final byte FREE = 0;
  static final byte ROOT = -1;
  static final byte ORPHAN = -2;

  /** 1 in the source's trees, −1 in the sink's. */
  final byte[] trees;

  /** The arc that leads to each site's parent. */
  final byte[] parents;

  final boolean[] queued;

  /** Each site's distance from its root, as it was at the time of its stamp. */
  final int[] depths;

  final int[] stamps;

  Forest(int sites) {
    trees = new byte[sites];
    parents = new byte[sites];
    queued = new boolean[sites];
    depths = new int[sites];
    stamps = new int[sites];
  }

  void plant(float[] excess, int from, int to) {
    Arrays.fill(parents, from, to, ROOT);
    for (int i = from; i < to; i++) {
      trees[i] = excess[i] > 0 ? Marks.OBJECT : excess[i] < 0 ? Marks.BACKGROUND : FREE;
    }
  }

  /** Hangs a site below the neighbour at the end of one of its arcs. */
  void attach(int site, int arc, int parent) {
    trees[site] = trees[parent];
    parents[site] = (byte) arc;
    stamps[site] = stamps[parent];
    depths[site] = depths[parent] + 1;
  }
}
