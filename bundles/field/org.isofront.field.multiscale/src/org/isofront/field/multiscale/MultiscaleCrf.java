package org.isofront.field.multiscale;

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
import org.isofront.fields.Lattice;
import org.isofront.fields.LinearField;
import org.isofront.fields.Neighbours;
import org.isofront.fields.Patches;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Window;
import org.osgi.service.component.annotations.Component;

/**
 * An associative CRF with terms for voxels and for patches of several sizes, as section 2.4.2 of
 * the chapter describes.
 *
 * <p>A patch is centred on every voxel, and its log-odds are the mean of its voxels'. They add to
 * the centre's node term, and their difference between neighbouring patches adds to the centres'
 * coupling, each with a learned weight; untrained, all sizes have an equal say in the node term.
 * Departs from He, Zemel and Carreira-Perpiñán in having no hidden variables, so that the energy
 * stays on the voxel grid.
 */
@Component
@About(
    id = "multiscale-crf",
    summary = "A conditional random field that hears voxels and the patches around them together.",
    source = "Tsechpenakis, Deformable Model-Based Medical Image Segmentation, 2011, section 2.4.2")
public final class MultiscaleCrf implements RandomField<MultiscaleCrf.Settings> {
  /** The field's parameters. */
  public record Settings(
      @Parameter(
              value = "[3, 7]",
              unit = "voxels",
              min = 2,
              max = 64,
              help = "The sides of the patches that have terms. Larger ones reach farther.")
          List<Double> scales,
      @Parameter(value = "1", min = 0, max = 1000, help = LinearField.SMOOTHNESS) double smoothness,
      @Parameter(value = "10", min = 0, max = 1000, help = LinearField.CONTRAST) double contrast,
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
        (observation, whole, box) -> cues(observation, whole, box, settings.scales),
        EdgeForm.SIMILARITY,
        settings.neighbours,
        settings.patch);
  }

  private static Cues cues(Observation observation, Lattice whole, Box box, List<Double> scales) {
    List<Window> windows =
        scales.stream().map(side -> Window.of(whole.grid(), (int) Math.round(side))).toList();
    Box wider =
        windows.stream().map(window -> window.around(box, whole.grid())).reduce(box, Box::union);
    ScalarMap voxelLogOdds = observation.logOdds(wider).orElseThrow();
    float[][] patches =
        windows.stream()
            .map(window -> window.mean(voxelLogOdds).crop(box.relativeTo(wider)).values())
            .toArray(float[][]::new);
    Cues voxels = Cues.read(observation, whole, box, Cues.Choice.CLASSIFIER);
    float[][] nodes = Columns.beside(voxels.nodes(), patches);
    float[] mean = new float[box.voxelCount()];
    for (float[] node : nodes) {
      Kernels.addScaled(node, 1f / nodes.length, mean);
    }
    return new Cues(voxels.lattice(), mean, nodes, Columns.beside(voxels.edges(), patches));
  }
}
