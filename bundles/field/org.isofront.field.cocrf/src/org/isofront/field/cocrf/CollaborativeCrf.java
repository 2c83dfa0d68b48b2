package org.isofront.field.cocrf;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.RandomField;
import org.isofront.fields.Neighbours;
import org.isofront.fields.Patches;
import org.osgi.service.component.annotations.Component;

/**
 * The collaborative CRF of the chapter, (2.23) to (2.33): the classifier's association, an
 * interaction that flows from confident sites to doubtful ones, and a correlation of neighbours
 * that are clearer together than apart. {@link Collaboration} states the energy, and how it departs
 * from the printed one. The field learns nothing beyond what its classifier does.
 */
@Component
@About(
    id = "cocrf",
    summary =
        "The collaborative CRF, in which confident sites persuade doubtful neighbours that look alike.",
    source = "Tsechpenakis and Metaxas, CoCRF Deformable Model, IEEE TIP 18, 2009")
public final class CollaborativeCrf implements RandomField<CollaborativeCrf.Settings> {
  /** The field's parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help = "The weight of each site's own log-odds; 0 switches them off.")
          double association,
      @Parameter(
              value = "2",
              unit = "log-odds",
              min = 0,
              max = 1000,
              help =
                  "The cost of two like neighbours that differ. Higher gives a smoother outline; 0 switches it off.")
          double interaction,
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help =
                  "The weight of neighbours that are classified together; 0 switches it off, which is faster.")
          double correlation,
      @Parameter(
              value = "2",
              min = 0,
              max = 20,
              help =
                  "The chapter's α. Higher lets a confident site sway a doubtful one more, and be swayed less.")
          double confidence,
      @Parameter(value = "faces", help = Neighbours.HELP) Neighbours neighbours,
      @Parameter(
              value = "auto",
              unit = "voxels",
              min = 1,
              max = 64,
              help =
                  Patches.HELP + " With auto, it is the least that leaves 400,000 sites at most.")
          OptionalDouble patch) {}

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
    return new CollaborativePotentials(observation, settings, progress);
  }
}
