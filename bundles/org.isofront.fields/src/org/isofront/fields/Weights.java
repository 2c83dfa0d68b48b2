package org.isofront.fields;

import java.util.Arrays;
import org.isofront.api.State;
import org.isofront.api.field.Energy;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Gradient;
import org.isofront.numerics.Kernels;

/**
 * The parameters of a linear field. A site's log-odds are the classifier's plus w·f, and a pair's
 * coupling is v·g; both f and g end in a constant 1.
 *
 * @param node w
 * @param edge v
 * @param scales standardise the differences between neighbours in each edge feature
 */
record Weights(EdgeForm form, double[] node, double[] edge, double[] scales) {
  private static final int VERSION = 1;

  static Weights of(State state) {
    state.atMost(VERSION);
    return new Weights(
        EdgeForm.valueOf(state.text("form")),
        state.doubles("node"),
        state.doubles("edge"),
        state.doubles("scales"));
  }

  State state() {
    return State.ofVersion(VERSION)
        .with("form", form.name())
        .with("node", node)
        .with("edge", edge)
        .with("scales", scales);
  }

  /** Returns these weights with every coupling multiplied by a factor. */
  Weights stiffened(double factor) {
    return new Weights(
        form, node, Arrays.stream(edge).map(weight -> weight * factor).toArray(), scales);
  }

  /** Returns each site's own log-odds. Without node weights they are the classifier's. */
  float[] logOdds(Cues cues) {
    if (node.length == 0) {
      return cues.logOdds();
    }
    float[] sum = Columns.affine(cues.nodes(), node, cues.logOdds().length);
    Kernels.addScaled(cues.logOdds(), 1, sum);
    return sum;
  }

  Energy energy(Cues cues) {
    Lattice lattice = cues.lattice();
    float[][] couplings =
        lattice.couplings((values, from, to, step, nearness) -> {
          Arrays.fill(values, from, to, (float) edge[scales.length]);
          for (int k = 0; k < scales.length; k++) {
            if (edge[k] != 0) {
              add(
                  cues.edges()[k],
                  step,
                  (float) scales[k] * nearness,
                  (float) edge[k],
                  values,
                  from,
                  to);
            }
          }
        });
    return new Energy(
        new ScalarMap(lattice.grid(), logOdds(cues)), lattice.neighbourhood(), couplings);
  }

  private void add(
      float[] feature, int step, float scale, float weight, float[] values, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] += weight * form.of(scale * Math.abs(feature[i + step] - feature[i]));
    }
  }

  /**
   * Returns the continuous form of the couplings, in which the gradient takes the place of the
   * difference.
   */
  float[] boundaryCost(Cues cues) {
    Lattice lattice = cues.lattice();
    float[] cost = Columns.constant(cues.logOdds().length, (float) edge[scales.length]);
    for (int k = 0; k < scales.length; k++) {
      if (edge[k] != 0) {
        float[] slope =
            Gradient.of(new ScalarMap(lattice.grid(), cues.edges()[k])).length().values();
        float scale = (float) (scales[k] * lattice.side());
        for (int i = 0; i < cost.length; i++) {
          cost[i] += (float) edge[k] * form.of(scale * slope[i]);
        }
      }
    }
    float perUnit = (float) lattice.outlineCost();
    for (int i = 0; i < cost.length; i++) {
      cost[i] = Math.max(0, cost[i]) * perUnit;
    }
    return cost;
  }
}
