package org.isofront.model.gvfsnake;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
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
import org.isofront.contour.Layout;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.isofront.contour.Schedule;
import org.isofront.contour.Stage;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Resampling;
import org.osgi.service.component.annotations.Component;

/**
 * A snake whose external force is the gradient vector flow (Xu and Prince, 1998), which reaches far
 * from the edges and into concavities.
 *
 * <p>Departs from the paper twice. A contour from seeds is first inflated as a balloon, since one
 * that lies wholly on one side of an object's middle would flow onto the nearest edge. And it ends
 * under the edges themselves, since the diffusion shifts a curved edge inward.
 */
@Component
@About(
    id = "gvf-snake",
    summary =
        "A snake in a diffused field of edge gradients, which draws it from afar and into concavities.",
    source = "Xu and Prince, Snakes, Shapes, and Gradient Vector Flow, 1998")
public final class GvfSnake implements DeformableModel<GvfSnake.Settings> {
  private static final double BLURS_PER_SIZE = 60;
  private static final double BALLOON_REACH = 0.1;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "0.1",
              min = 1e-4,
              max = 100,
              help =
                  "The flow's regularisation μ. Higher smooths the flow and overrides weak edges.")
          double smoothing,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help =
                  "The blur before edges are taken. Higher resists noise. Auto is a sixtieth of the start's radius, and at least a voxel.")
          OptionalDouble blur,
      @Parameter(value = "auto", min = -10, max = 10, help = Balloon.HELP) OptionalDouble balloon,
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
    Layout layout = contour.layout();
    double blur = settings.blur().orElse(Math.max(layout.voxel(), layout.size() / BLURS_PER_SIZE));
    ScalarMap edges = EdgeMap.of(scene.scan().channels(), layout, blur);
    VectorFlow flow = new VectorFlow(edges, layout.axes(), settings.smoothing(), scene.progress());
    List<Term> evidence = RegionTerm.ofEvidence(contour, settings.evidence());
    List<Stage> stages =
        Stream.concat(
                Stream.of(new Stage(Math.max(blur, layout.voxel()) / 2, flow)),
                EdgeTerm.stages(contour, 0, OptionalDouble.of(blur)).stream())
            .map(stage -> stage.plus(evidence))
            .toList();
    ActiveContour run =
        new ActiveContour(contour, Schedule.of(stages))
            .showing(() -> Map.of("edges", Resampling.linear(edges, scene.scan().grid())));
    return Balloon.of(settings.balloon(), scene.start())
        .map(balloon ->
            EdgeTerm.stages(contour, BALLOON_REACH, settings.blur())
                .getFirst()
                .plus(List.of(balloon)))
        .map(inflation -> run.approachingBy(inflation.plus(evidence)))
        .orElse(run);
  }
}
