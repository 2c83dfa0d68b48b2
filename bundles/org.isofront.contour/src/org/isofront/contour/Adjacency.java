package org.isofront.contour;

/** The neighbours of each point of a net, so that threads can sum over them side by side. */
final class Adjacency {
  /** Where each point's neighbours begin, and at last where the last point's end. */
  private final int[] firsts;

  private final int[] neighbours;

  /** Takes two point numbers for each edge. */
  Adjacency(int points, int[] edges) {
    firsts = new int[points + 1];
    for (int point : edges) {
      firsts[point + 1]++;
    }
    for (int point = 0; point < points; point++) {
      firsts[point + 1] += firsts[point];
    }
    neighbours = new int[edges.length];
    int[] next = firsts.clone();
    for (int end = 0; end < edges.length; end++) {
      neighbours[next[edges[end]]++] = edges[end ^ 1];
    }
  }

  /** Returns Σ weight · (a neighbour's value − the point's own). */
  double differences(double[] values, double weight, int point) {
    double own = values[point];
    double sum = 0;
    for (int k = firsts[point]; k < firsts[point + 1]; k++) {
      sum += weight * (values[neighbours[k]] - own);
    }
    return sum;
  }
}
