package org.isofront.fields;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.Solution;
import org.isofront.image.Box;

/**
 * A conditional random field that is linear in its weights: E = −½ Σ yᵢ w·fᵢ + Σ [yᵢ ≠ yⱼ] v·gᵢⱼ.
 *
 * <p>Where the labels show an outline, w and v maximise the penalised pseudo-likelihood. Where they
 * do not, as with strokes, the classifier's log-odds stand as they are, and the coupling is 2 / (1
 * + contrast · |Δ channel|), averaged over the channels.
 *
 * @param patch the side of a site, in voxels
 */
public record LinearField(Reader reader, EdgeForm form, Neighbours neighbours, int patch) {
  /** The help for the parameter that multiplies the couplings. */
  public static final String SMOOTHNESS =
      "Multiplies every coupling. Higher gives a shorter, smoother outline.";

  /** The help for the parameter that scales differences where nothing is learned. */
  public static final String CONTRAST =
      "Higher lets the outline follow weaker edges. It counts only where no full outlines are given to learn from.";

  private static final double PLAIN_COUPLING = 2;

  /** Reads a field's cues. */
  public interface Reader {
    Cues read(Observation observation, Lattice whole, Box box);
  }

  /** Learns the weights; from strokes, only those of a node term that has no classifier. */
  public State train(List<Example> examples, Function<Energy, Solution> solver, Progress progress) {
    List<Example> outlined =
        examples.stream().filter(example -> Crop.showsOutline(example.labels())).toList();
    if (!outlined.isEmpty()) {
      return new Training(Crop.sample(outlined, this, progress), form, progress)
          .byHeldBackDice(solver)
          .state();
    }
    if (examples.isEmpty()
        || examples.getFirst().observation().logOdds(Box.ofVoxel(0, 0, 0)).isPresent()) {
      return State.EMPTY;
    }
    return State.ofVersion(1)
        .with(
            "node",
            new Training(Crop.sample(examples, this, progress), form, progress).nodesAlone());
  }

  public Potentials potentials(
      Observation observation, State state, double smoothness, double contrast) {
    Lattice lattice = Lattice.of(observation.scan().grid(), neighbours);
    Weights weights =
        state.has("edge")
            ? Weights.of(state)
            : plain(state, observation.scan().channelCount(), contrast);
    return new LinearPotentials(
        box -> reader.read(observation, lattice, box),
        lattice,
        weights.stiffened(smoothness),
        patch);
  }

  private static Weights plain(State state, int channels, double contrast) {
    double[] edge = new double[channels + 1];
    Arrays.fill(edge, 0, channels, PLAIN_COUPLING / channels);
    double[] scales = new double[channels];
    Arrays.fill(scales, contrast);
    return new Weights(
        EdgeForm.SIMILARITY,
        state.has("node") ? state.doubles("node") : new double[0],
        edge,
        scales);
  }
}
