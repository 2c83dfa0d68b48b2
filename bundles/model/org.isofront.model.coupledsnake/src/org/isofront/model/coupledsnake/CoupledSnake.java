package org.isofront.model.coupledsnake;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.contour.ActiveContour;
import org.isofront.contour.Contour;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.osgi.service.component.annotations.Component;

/**
 * A contour and a random field as one posterior, P(I | L) P(L | C) P(C) of (2.9), maximised in turn
 * (Huang, Pavlovic and Metaxas, 2004, and 2006 for surfaces).
 *
 * <p>P(L | C) = sigmoid(coupling · D) for the signed distance D to the contour, so the field gains
 * those log-odds, and the contour's speed is proportional to q − ½ for the field's probability q.
 * Departs from the papers by bounding the contour's log-odds, which would otherwise freeze a
 * distant start, and by taking the pipeline's own field and solver.
 */
@Component
@About(
    id = "coupled-snake",
    summary =
        "A snake and a Markov random field that are updated in turn, each a prior to the other.",
    source =
        "Huang, Pavlovic and Metaxas, A Graphical Model Framework for Coupling MRFs and Deformable Models, 2004")
public final class CoupledSnake implements DeformableModel<CoupledSnake.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "0.1",
              unit = "log-odds per voxel",
              min = 0,
              max = 100,
              help = "Higher makes the field's labels follow the contour more closely.")
          double coupling,
      @Parameter(
              value = "10",
              min = 1,
              max = 1000,
              help = "The most turns of field and contour. Higher lets them agree more fully.")
          int rounds,
      @Parameter(
              value = "true",
              help =
                  "Whether the likelihoods are learned again from the contour's two sides in each turn.")
          boolean relearn,
      @Parameter(value = "auto", unit = "mm", min = 0, max = 1000, help = RegionTerm.WINDOW)
          OptionalDouble window,
      @Parameter(value = "0.2", min = 0, max = 1000, help = TENSION) double tension,
      @Parameter(value = "1", min = 0, max = 1e6, help = RIGIDITY) double rigidity,
      @Parameter(value = "auto", unit = "mm", min = 0, max = 1e4, help = SPACING)
          OptionalDouble spacing,
      @Parameter(value = "auto", help = VOLUMES) Volumes volumes,
      @Parameter(value = "1000", min = 1, help = STEPS) int steps)
      implements Mechanics {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.EVIDENCE);
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Contour contour = Contour.of(scene, settings);
    Turns turns = new Turns(scene.evidence().orElseThrow(), contour.layout(), settings);
    return new ActiveContour(contour, turns).showing(turns::maps);
  }
}
