package org.isofront.model.cocrffront;

import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.osgi.service.component.annotations.Component;

/**
 * The CoCRF-driven deformable model, by the five steps of section 2.5 of the chapter: learn,
 * estimate the field's probability q near the front, move the front, learn again, and repeat.
 *
 * <p>E = −∫ inside κ (q − ½) + ε₁ · area + ε₂ · length, plus the priors; the last two terms are
 * (2.13). With P(l | φ) = sigmoid(κ D), κ (q − ½) is the data's speed at the front, and the data
 * prior (2.21) drops out. Each round keeps within the region that {@link Topology} allows.
 *
 * <p>Departs from the chapter by leaving out the variant P(l | φ) = Φ, which shrinks a front that
 * is far from edges, and by the guarded {@link Sample} from which it learns.
 */
@Component
@About(
    id = "cocrf-front",
    summary =
        "Grows a level set from markers under a random field that learns again as the front moves.",
    source = "Tsechpenakis and Metaxas, CoCRF Deformable Model, IEEE TIP 18, 2009")
public final class CocrfFront implements DeformableModel<CocrfFront.Settings> {
  /** The model's parameters. */
  public record Settings(
      @Parameter(
              value = "8",
              min = 0.1,
              max = 1000,
              help =
                  "The chapter's κ. Higher lets the field's probability outweigh the other terms.")
          double steepness,
      @Parameter(
              value = "1",
              unit = "voxels",
              min = 0,
              max = 1000,
              help = "The cost of length, ε₂. Higher gives a shorter, rounder outline.")
          double smoothness,
      @Parameter(
              value = "0.1",
              min = -1000,
              max = 1000,
              help =
                  "The cost of area, ε₁. Higher keeps the front out of doubtful regions; below zero it takes them in.")
          double area,
      @Parameter(
              value = "true",
              help =
                  "Whether Canny's edges outside the model hold the front back, unless the field is confident beyond them.")
          boolean edges,
      @Parameter(
              value = "2",
              unit = "voxels",
              min = 0.5,
              max = 64,
              help = "The smoothing for Canny's edges. Higher heeds only the broad ones.")
          double edgeScale,
      @Parameter(
              value = "true",
              help = "Whether the classifier learns again from what the front has reached.")
          boolean relearn,
      @Parameter(
              value = "0.9",
              min = 0.5,
              max = 1,
              help =
                  "The probability from which the field counts as confident. Higher is more cautious about samples, edges and new regions.")
          double confidence,
      @Parameter(
              value = "3",
              unit = "voxels",
              min = 0,
              max = 64,
              help =
                  "No sample is taken this close to the front. Raise it with the size of the features' patch.")
          double margin,
      @Parameter(
              value = "auto",
              unit = "voxels",
              min = 2,
              help =
                  "How far from the front the field is estimated, and so how far a round may move it. Higher takes fewer, longer rounds; auto follows the image's size.")
          OptionalDouble reach,
      @Parameter(
              value = "false",
              help =
                  "Whether confident regions apart from the front start new parts, anywhere in the image.")
          boolean newRegions,
      @Parameter(value = "60", min = 1, help = "The most rounds. Higher lets a slow front finish.")
          int rounds) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.EVIDENCE);
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    Set<Trait> traits = EnumSet.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.OWN_SAMPLES);
    if (settings.newRegions) {
      traits.add(Trait.NEW_REGIONS);
    }
    return traits;
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    return new Rounds(scene, settings);
  }
}
