package org.isofront.field.associative;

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
import org.osgi.service.component.annotations.Component;

/**
 * The associative CRF of Cobzas and Schmidt: E = −Σ yᵢ w·fᵢ + Σ [yᵢ ≠ yⱼ] v·gᵢⱼ, with gᵢⱼₖ = 1 / (1
 * + |fᵢₖ − fⱼₖ|) and v ≥ 0.
 *
 * <p>Departs from the poster in four ways. A classifier's log-odds are a feature, since a linear
 * term cannot find anatomy. Differences are standardised, and g has a constant entry. Pairs are
 * weighted by the spacing. And w and v are penalised separately, by amounts that held-back Dice
 * chooses.
 */
@Component
@About(
    id = "associative-crf",
    summary =
        "A conditional random field that learns how strongly similar neighbours share a label.",
    source =
        "Cobzas and Schmidt, Increased Discrimination in Level Set Methods with Embedded Conditional Random Fields, CVPR 2009")
public final class AssociativeCrf implements RandomField<AssociativeCrf.Settings> {
  /** The field's parameters. */
  public record Settings(
      @Parameter(value = "1", min = 0, max = 1000, help = LinearField.SMOOTHNESS) double smoothness,
      @Parameter(value = "10", min = 0, max = 1000, help = LinearField.CONTRAST) double contrast,
      @Parameter(value = "classifier", help = Cues.Choice.HELP) Cues.Choice features,
      @Parameter(value = "faces", help = Neighbours.HELP) Neighbours neighbours,
      @Parameter(value = "1", unit = "voxels", min = 1, max = 64, help = Patches.HELP) int patch) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.NON_NEGATIVE_COUPLINGS);
  }

  @Override
  public State train(
      List<Example> examples,
      Function<Energy, Solution> solver,
      Settings settings,
      Progress progress) {
    return field(settings).train(examples, solver, progress);
  }

  @Override
  public Potentials potentials(
      Observation observation, State state, Settings settings, Progress progress) {
    return field(settings).potentials(observation, state, settings.smoothness, settings.contrast);
  }

  private static LinearField field(Settings settings) {
    return new LinearField(
        (observation, whole, box) -> Cues.read(observation, whole, box, settings.features),
        EdgeForm.SIMILARITY,
        settings.neighbours,
        settings.patch);
  }
}
