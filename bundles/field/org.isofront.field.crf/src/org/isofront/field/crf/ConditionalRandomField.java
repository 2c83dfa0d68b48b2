package org.isofront.field.crf;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.RandomField;
import org.isofront.api.field.Solution;
import org.isofront.fields.Cues;
import org.isofront.fields.EdgeForm;
import org.isofront.fields.LinearField;
import org.isofront.fields.Neighbours;
import org.isofront.fields.Patches;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * The poster's general CRF, a discriminative random field: E = −Σ yᵢ w·fᵢ + Σ [yᵢ ≠ yⱼ] v·gᵢⱼ, with
 * g = (|fᵢ − fⱼ|, 1) and weights of either sign, so that neighbours across an edge may repel each
 * other.
 *
 * <p>It is trained as the associative CRF is. A deformable model sees no negative cost of an
 * outline.
 */
@Component
@About(
    id = "crf",
    summary = "A conditional random field whose learned couplings may attract or repel.",
    source =
        "Kumar and Hebert, Discriminative Fields for Modeling Spatial Dependencies in Natural Images, NIPS 2003")
public final class ConditionalRandomField implements RandomField<ConditionalRandomField.Settings> {
  /** The field's parameters. */
  public record Settings(
      @Parameter(value = "1", min = 0, max = 1000, help = LinearField.SMOOTHNESS) double smoothness,
      @Parameter(value = "10", min = 0, max = 1000, help = LinearField.CONTRAST) double contrast,
      @Parameter(
              value = "true",
              help =
                  "If false, negative couplings become zero, so that a graph cut can solve the field.")
          boolean repulsion,
      @Parameter(value = "classifier", help = Cues.Choice.HELP) Cues.Choice features,
      @Parameter(value = "faces", help = Neighbours.HELP) Neighbours neighbours,
      @Parameter(value = "1", unit = "voxels", min = 1, max = 64, help = Patches.HELP) int patch) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return settings.repulsion ? Set.of() : Set.of(Trait.NON_NEGATIVE_COUPLINGS);
  }

  @Override
  public State train(
      List<Example> examples,
      Function<Energy, Solution> solver,
      Settings settings,
      Progress progress) {
    return field(settings)
        .train(
            examples, settings.repulsion ? solver : solver.compose(Truncated::truncate), progress);
  }

  @Override
  public Potentials potentials(
      Observation observation, State state, Settings settings, Progress progress) {
    Potentials signed =
        field(settings).potentials(observation, state, settings.smoothness, settings.contrast);
    return settings.repulsion ? signed : new Truncated(signed);
  }

  private static LinearField field(Settings settings) {
    return new LinearField(
        (observation, whole, box) -> Cues.read(observation, whole, box, settings.features),
        EdgeForm.DIFFERENCE,
        settings.neighbours,
        settings.patch);
  }

  private record Truncated(Potentials signed) implements Potentials {
    /** Changes the couplings, which a linear field makes afresh for each energy. */
    static Energy truncate(Energy energy) {
      for (float[] couplings : energy.couplings()) {
        for (int i = 0; i < couplings.length; i++) {
          couplings[i] = Math.max(0, couplings[i]);
        }
      }
      return energy;
    }

    @Override
    public ScalarMap logOdds(Box box) {
      return signed.logOdds(box);
    }

    @Override
    public ScalarMap boundaryCost(Box box) {
      return signed.boundaryCost(box);
    }

    @Override
    public Energy energy(Box box) {
      return truncate(signed.energy(box));
    }
  }
}
