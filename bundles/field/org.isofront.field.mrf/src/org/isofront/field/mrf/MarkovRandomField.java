package org.isofront.field.mrf;

import java.util.Arrays;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.RandomField;
import org.isofront.fields.Lattice;
import org.isofront.fields.Neighbours;
import org.isofront.fields.Patches;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * Likelihoods under a Potts prior, as in (2.28) of the chapter: E = −Σ log p(fᵢ | yᵢ) + smoothness
 * · Σ [yᵢ ≠ yⱼ].
 *
 * <p>The likelihood ratio is the classifier's, and the model is generative if that is. Pairs are
 * weighted by the spacing.
 */
@Component
@About(
    id = "mrf",
    summary =
        "A Markov random field: the classifier's likelihoods, and one cost for all neighbours that differ.",
    source =
        "Geman and Geman, Stochastic Relaxation, Gibbs Distributions, and the Bayesian Restoration of Images, IEEE TPAMI 6, 1984")
public final class MarkovRandomField implements RandomField<MarkovRandomField.Settings> {
  /** The field's parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              unit = "log-odds",
              min = 0,
              max = 1000,
              help =
                  "The cost of two neighbours that differ. Higher gives a shorter, smoother outline.")
          double smoothness,
      @Parameter(value = "faces", help = Neighbours.HELP) Neighbours neighbours,
      @Parameter(value = "1", unit = "voxels", min = 1, max = 64, help = Patches.HELP) int patch) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.CLASSIFIER);
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.NON_NEGATIVE_COUPLINGS);
  }

  @Override
  public Potentials potentials(
      Observation observation, State state, Settings settings, Progress progress) {
    return new Potts(
        observation, Lattice.of(observation.scan().grid(), settings.neighbours), settings);
  }

  private record Potts(Observation observation, Lattice lattice, Settings settings)
      implements Potentials {
    @Override
    public ScalarMap logOdds(Box box) {
      return observation.logOdds(box).orElseThrow();
    }

    @Override
    public ScalarMap boundaryCost(Box box) {
      return ScalarMap.filled(
          lattice.grid().crop(box), (float) (settings.smoothness * lattice.outlineCost()));
    }

    @Override
    public Energy energy(Box box) {
      float[][] couplings =
          lattice
              .crop(box)
              .couplings((values, from, to, _, _) ->
                  Arrays.fill(values, from, to, (float) settings.smoothness));
      return Patches.fold(
          new Energy(logOdds(box), lattice.neighbourhood(), couplings), settings.patch);
    }
  }
}
