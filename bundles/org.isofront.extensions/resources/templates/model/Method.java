package @PACKAGE@;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.levelset.Flow;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.RegionForce;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * A front that grows over voxels like those it starts on: E = −∫ inside (likeness + pressure) +
 * smoothness · length.
 *
 * <p>The level-set engine moves the front, obeys seeds and priors, and decides when to stop. A
 * model only supplies forces.
 */
@Component
@About(id = "@ID@", summary = "Grows a first outline over the voxels that resemble its inside.")
public final class @CLASS@ implements DeformableModel<@CLASS@.Settings> {
  private static final int MOST_STEPS = 1000;

  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(
              value = "0.4",
              unit = "mm",
              min = 0,
              help = "Higher gives a shorter, rounder outline.")
          double smoothness,
      @Parameter(value = "0", min = -10, max = 10, help = "Higher pushes the outline outward.")
          double pressure) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    float[] intensity = scene.scan().channel(0).values();
    boolean[] start = scene.start().mask().inside();
    double object = mean(intensity, voxel -> start[voxel]);
    double rest = mean(intensity, voxel -> !start[voxel]);
    double background =
        mean(
            intensity,
            voxel -> Math.abs(intensity[voxel] - rest) < Math.abs(intensity[voxel] - object));
    double gain = 2 * (object - background) / (Math.pow(object - background, 2) + 1e-6);

    // The outward speed at a voxel: 1 at the object's intensity, and −1 at the background's.
    RegionForce speed =
        voxel ->
            (float) (gain * (intensity[voxel] - (object + background) / 2) + settings.pressure());
    return LevelSet.of(
        Flow.of(scene).with(speed).with(Tension.uniform(settings.smoothness())), MOST_STEPS);
  }

  private static double mean(float[] values, IntPredicate voxels) {
    return IntStream.range(0, values.length)
        .filter(voxels)
        .mapToDouble(voxel -> values[voxel])
        .average()
        .orElse(0);
  }
}
