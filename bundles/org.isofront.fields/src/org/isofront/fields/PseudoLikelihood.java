package org.isofront.fields;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.field.Neighbourhood.Offset;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.LogisticLoss;
import org.isofront.numerics.Standardisation;

/**
 * Besag's pseudo-likelihood of a linear field: the product of each site's probability given its
 * true neighbours. Those log-odds are w·fᵢ + v·Σⱼ yⱼ gᵢⱼ, so its negative logarithm is a logistic
 * loss with a row for each site.
 *
 * <p>The rows are a weighted sample, of which half lie on the outline or are misjudged by the
 * classifier.
 */
final class PseudoLikelihood {
  private final LogisticLoss loss;
  private final Standardisation nodes;
  private final EdgeForm form;
  private final double[] scales;

  /**
   * Sampled sites of one crop, as the columns f, Σⱼ yⱼ gᵢⱼ, and then the classifier's log-odds,
   * target and weight.
   */
  record Rows(float[][] nodes, float[][] edges, float[][] given) {
    static Rows of(Crop crop, EdgeForm form, double[] scales, int most) {
      byte[] signs = crop.labels().signs();
      float[] logOdds = crop.cues().logOdds();
      boolean[] telling = onOutline(crop);
      int[] hard =
          IntStream.range(0, signs.length)
              .filter(i -> signs[i] != 0 && (telling[i] || signs[i] * logOdds[i] < 0))
              .toArray();
      int[] easy =
          IntStream.range(0, signs.length)
              .filter(i -> signs[i] != 0 && !telling[i] && signs[i] * logOdds[i] >= 0)
              .toArray();
      int[] someHard = Columns.thin(hard, most / 2);
      int[] sites =
          IntStream.concat(IntStream.of(someHard), IntStream.of(Columns.thin(easy, most / 2)))
              .toArray();
      float[][] given = {
        Columns.select(logOdds, sites), new float[sites.length], new float[sites.length]
      };
      for (int row = 0; row < sites.length; row++) {
        given[1][row] = signs[sites[row]] > 0 ? 1 : 0;
        given[2][row] =
            row < someHard.length
                ? (float) hard.length / someHard.length
                : (float) easy.length / (sites.length - someHard.length);
      }
      return new Rows(
          Columns.select(crop.cues().nodes(), sites), votes(crop, sites, form, scales), given);
    }

    private static boolean[] onOutline(Crop crop) {
      byte[] signs = crop.labels().signs();
      boolean[] on = new boolean[signs.length];
      for (int axis = 0; axis < crop.labels().grid().dimensions(); axis++) {
        int step = crop.labels().grid().stride(axis);
        for (int i = step; i < signs.length; i++) {
          if (signs[i] * signs[i - step] < 0) {
            on[i] = true;
            on[i - step] = true;
          }
        }
      }
      return on;
    }

    /** Returns Σⱼ yⱼ gᵢⱼ for each edge feature. */
    private static float[][] votes(Crop crop, int[] sites, EdgeForm form, double[] scales) {
      Lattice lattice = crop.cues().lattice();
      Grid grid = lattice.grid();
      float[][] edges = crop.cues().edges();
      float[][] votes = new float[scales.length + 1][sites.length];
      for (int arc = 0; arc < 2 * lattice.neighbourhood().size(); arc++) {
        Offset ahead = lattice.neighbourhood().directions().get(arc / 2);
        Offset offset = arc % 2 == 0 ? ahead : new Offset(-ahead.x(), -ahead.y(), -ahead.z());
        Box paired = offset.sites(grid);
        float weight = lattice.weight(arc / 2);
        float nearness = lattice.nearness(arc / 2);
        for (int row = 0; row < sites.length; row++) {
          int i = sites[row];
          if (paired.contains(
              grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2))) {
            int j = i + offset.step(grid);
            float vote = weight * crop.labels().signs()[j];
            for (int k = 0; k < scales.length; k++) {
              votes[k][row] +=
                  vote
                      * form.of((float) scales[k] * nearness * Math.abs(edges[k][j] - edges[k][i]));
            }
            votes[scales.length][row] += vote;
          }
        }
      }
      return votes;
    }
  }

  PseudoLikelihood(List<Rows> parts, EdgeForm form, double[] scales) {
    this.form = form;
    this.scales = scales;
    float[][] features = Columns.stack(parts.stream().map(Rows::nodes).toList());
    float[][] given = Columns.stack(parts.stream().map(Rows::given).toList());
    int count = given[0].length;
    float[] weights = new float[count];
    Kernels.addScaled(
        given[2],
        (float) (1 / IntStream.range(0, count).mapToDouble(row -> given[2][row]).sum()),
        weights);
    nodes = Standardisation.of(features);
    float[][] columns =
        Columns.beside(
            Columns.beside(nodes.apply(features), Columns.constant(count, 1)),
            Columns.stack(parts.stream().map(Rows::edges).toList()));
    loss = new LogisticLoss(columns, given[0], given[1], weights);
  }

  /**
   * Returns the mean negative logarithm per site, as a function of w for standardised features,
   * followed by v.
   */
  LogisticLoss loss() {
    return loss;
  }

  /**
   * Returns the best weights under quadratic penalties. That on w draws the node term towards the
   * classifier's log-odds.
   */
  Weights maximise(double nodePenalty, double edgePenalty, Progress progress) {
    int split = nodes.means().length + 1;
    double[] penalties = new double[loss.columns().length];
    double[] least = new double[penalties.length];
    Arrays.setAll(penalties, k -> k < split ? nodePenalty : edgePenalty);
    Arrays.setAll(least, k -> k < split ? Double.NEGATIVE_INFINITY : form.leastWeight());
    double[] best = loss.minimise(penalties, least, progress::checkCancelled);
    return new Weights(
        form, nodes.fold(best), Arrays.copyOfRange(best, split, best.length), scales);
  }
}
