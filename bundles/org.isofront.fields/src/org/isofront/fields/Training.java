package org.isofront.fields;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Solution;
import org.isofront.fields.PseudoLikelihood.Rows;
import org.isofront.image.Mask;
import org.isofront.numerics.Parallel;

/**
 * Fits a linear field to crops of the training cases.
 *
 * <p>True neighbours predict a label so well that the plain pseudo-likelihood leaves the node
 * weights almost nothing to learn. So w and v have penalties of their own, chosen by the Dice of
 * the solver's labels on the half of the cases that is held back.
 */
final class Training {
  private static final int ROWS = 12_000;
  private static final double LIGHT = 1e-4;

  /**
   * From the least change to the classifier's result to the greatest; of equally good ones, the
   * first is taken.
   */
  private static final List<Penalties> CANDIDATES =
      Stream.of(1.0, LIGHT)
          .flatMap(node -> Stream.of(1.0, 0.1, 0.01, 0.001).map(edge -> new Penalties(node, edge)))
          .toList();

  private final List<Crop> crops;
  private final EdgeForm form;
  private final Progress progress;
  private final double[] scales;
  private final List<Rows> rows;

  private record Penalties(double node, double edge) {}

  Training(List<Crop> crops, EdgeForm form, Progress progress) {
    this.crops = crops;
    this.form = form;
    this.progress = progress;
    scales =
        IntStream.range(0, crops.getFirst().cues().edges().length)
            .mapToDouble(this::scale)
            .toArray();
    rows =
        Parallel.map(crops.size(), c -> Rows.of(crops.get(c), form, scales, ROWS / crops.size()));
  }

  /** Returns the node weights of a field whose neighbours have no say. */
  double[] nodesAlone() {
    List<Rows> silent =
        rows.stream().map(part -> new Rows(part.nodes(), new float[0][], part.given())).toList();
    return new PseudoLikelihood(silent, form, scales).maximise(LIGHT, 0, progress).node();
  }

  Weights byHeldBackDice(Function<Energy, Solution> solver) {
    List<PseudoLikelihood> halves =
        IntStream.range(0, Math.min(2, crops.size()))
            .mapToObj(half -> likelihood(c -> crops.size() == 1 || half(c) != half))
            .toList();
    Penalties best = CANDIDATES.getFirst();
    double bestDice = -1;
    for (Penalties penalties : CANDIDATES) {
      progress.report(
          "Training the field", (double) CANDIDATES.indexOf(penalties) / CANDIDATES.size());
      double dice =
          dice(
              halves.stream()
                  .map(half -> half.maximise(penalties.node, penalties.edge, progress))
                  .toList(),
              solver);
      if (dice > bestDice) {
        best = penalties;
        bestDice = dice;
      }
    }
    return likelihood(_ -> true).maximise(best.node, best.edge, progress);
  }

  private PseudoLikelihood likelihood(IntPredicate crop) {
    return new PseudoLikelihood(
        IntStream.range(0, crops.size()).filter(crop).mapToObj(rows::get).toList(), form, scales);
  }

  /** Splits the cases in two, or the crops of a single case. */
  private int half(int crop) {
    int[] examples = crops.stream().mapToInt(Crop::example).distinct().toArray();
    return (examples.length == 1 ? crop : Arrays.binarySearch(examples, crops.get(crop).example()))
        % 2;
  }

  /**
   * Returns the mean over the cases of the Dice on their marked voxels, each crop under the weights
   * for its half.
   */
  private double dice(List<Weights> weights, Function<Energy, Solution> solver) {
    List<Mask> found =
        Parallel.map(
            crops.size(),
            c -> solver.apply(weights.get(half(c)).energy(crops.get(c).cues())).labels());
    Map<Integer, double[]> counts = new TreeMap<>();
    for (int c = 0; c < crops.size(); c++) {
      tally(
          found.get(c).inside(),
          crops.get(c).labels().signs(),
          counts.computeIfAbsent(crops.get(c).example(), _ -> new double[] {1, 1}));
    }
    return counts.values().stream()
        .mapToDouble(count -> count[0] / count[1])
        .average()
        .orElseThrow();
  }

  private static void tally(boolean[] found, byte[] truth, double[] fraction) {
    for (int i = 0; i < truth.length; i++) {
      int wanted = Math.max(0, truth[i]);
      int taken = found[i] ? Math.abs(truth[i]) : 0;
      fraction[0] += 2 * wanted * taken;
      fraction[1] += wanted + taken;
    }
  }

  /**
   * Returns the factor that makes the mean difference between neighbours in a row 1, or 0 for a
   * constant feature.
   */
  private double scale(int feature) {
    double sum = 0;
    long pairs = 0;
    for (Crop crop : crops) {
      float[] values = crop.cues().edges()[feature];
      int width = crop.labels().grid().nx();
      double nearness = crop.cues().lattice().nearness(0);
      for (int row = 0; row < values.length; row += width) {
        for (int i = row + 1; i < row + width; i++) {
          sum += nearness * Math.abs(values[i] - values[i - 1]);
        }
        pairs += width - 1;
      }
    }
    return sum > 1e-6 * pairs ? pairs / sum : 0;
  }
}
