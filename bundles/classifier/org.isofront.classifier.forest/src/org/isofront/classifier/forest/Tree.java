package org.isofront.classifier.forest;

import org.isofront.api.State;

/**
 * A decision tree in prefix order, so that a node's lower child follows it.
 *
 * @param features the one that each node tests, or {@link #LEAF}
 * @param values a node's threshold, or the object's share in a leaf
 * @param uppers the child for values above the threshold
 */
record Tree(int[] features, float[] values, int[] uppers) {
  static final int LEAF = -1;

  static Tree of(State state) {
    return new Tree(state.ints("features"), state.floats("values"), state.ints("uppers"));
  }

  State state() {
    return State.EMPTY.with("features", features).with("values", values).with("uppers", uppers);
  }

  void vote(float[][] columns, float[] votes) {
    for (int row = 0; row < votes.length; row++) {
      int node = 0;
      while (features[node] != LEAF) {
        node = columns[features[node]][row] > values[node] ? uppers[node] : node + 1;
      }
      votes[row] += values[node];
    }
  }
}
