package org.isofront.model.snake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.contour.ActiveContour;
import org.isofront.contour.Balloon;
import org.isofront.contour.Contour;
import org.isofront.contour.EdgeTerm;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.isofront.contour.Schedule;
import org.isofront.contour.Stage;
import org.osgi.service.component.annotations.Component;

/**
 * The snake of Kass, Witkin and Terzopoulos (1988), with Cohen's balloon (1991).
 *
 * <p>E = ∫ tension |C′|² + rigidity |C″|² − |∇(G ∗ I)|², as in (2.1) to (2.3), minimised from a
 * coarse scale to a fine one as the paper proposes. Departs from it by the logarithm in {@link
 * EdgeTerm}, by moving points along their normals only, and by releasing the balloon once edges
 * hold the contour, so that it does not shift the result.
 */
@Component
@About(
    id = "snake",
    summary = "An elastic curve or surface that is drawn to edges, and that a balloon may inflate.",
    source =
        "Kass, Witkin and Terzopoulos, Snakes: Active Contour Models, 1988; Cohen, On Active Contour Models and Balloons, 1991")
public final class Snake implements DeformableModel<Snake.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(value = "auto", min = -10, max = 10, help = Balloon.HELP) OptionalDouble balloon,
      @Parameter(
              value = "0.1",
              min = 0,
              max = 2,
              help =
                  "How far an edge is felt, as a share of the start's radius. Higher catches a distant edge, and blurs close ones together.")
          double reach,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help =
                  "The finest detail of the edges, rounded to 1, 2, 4 or more voxels. Higher resists noise. Auto is a hundredth of the start's radius.")
          OptionalDouble detail,
      @Parameter(value = "0", min = 0, max = 100, help = RegionTerm.EVIDENCE) double evidence,
      @Parameter(value = "fixed", help = ENDS) Ends ends,
      @Parameter(value = "0.2", min = 0, max = 1000, help = TENSION) double tension,
      @Parameter(value = "1", min = 0, max = 1e6, help = RIGIDITY) double rigidity,
      @Parameter(value = "auto", unit = "mm", min = 0, max = 1e4, help = SPACING)
          OptionalDouble spacing,
      @Parameter(value = "auto", help = VOLUMES) Volumes volumes,
      @Parameter(value = "1000", min = 1, help = STEPS) int steps)
      implements Mechanics {
    @Override
    public Optional<Ends> openLines() {
      return Optional.of(ends);
    }
  }

  @Override
  public Set<Trait> needs(Settings settings) {
    return RegionTerm.needsOfEvidence(settings.evidence());
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Contour contour = Contour.of(scene, settings);
    List<Term> evidence = RegionTerm.ofEvidence(contour, settings.evidence());
    List<Stage> stages = new ArrayList<>();
    for (Stage scale : EdgeTerm.stages(contour, settings.reach(), settings.detail())) {
      stages.add(scale.plus(evidence));
    }
    ActiveContour run = new ActiveContour(contour, Schedule.of(stages));
    Optional<Balloon> balloon = Balloon.of(settings.balloon(), scene.start());
    return balloon.isEmpty()
        ? run
        : run.approachingBy(stages.getFirst().plus(List.of(balloon.get())));
  }
}
