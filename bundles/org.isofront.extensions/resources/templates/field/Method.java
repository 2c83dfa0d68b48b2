package @PACKAGE@;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Example;
import org.isofront.api.field.Neighbourhood;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.RandomField;
import org.isofront.api.field.Solution;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * The classifier's log-odds, and a cost for each face between object and background in proportion
 * to its area.
 */
@Component
@About(
    id = "@ID@",
    summary = "Keeps the classifier's log-odds, and charges for the outline's length.")
public final class @CLASS@ implements RandomField<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(
              value = "1",
              unit = "mm",
              min = 0,
              help = "Higher gives a shorter, smoother outline.")
          double smoothness) {}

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
    return State.EMPTY;
  }

  @Override
  public Potentials potentials(
      Observation observation, State state, Settings settings, Progress progress) {
    return new Uniform(observation, (float) settings.smoothness());
  }

  private record Uniform(Observation observation, float cost) implements Potentials {
    @Override
    public ScalarMap logOdds(Box box) {
      return observation.logOdds(box).orElseThrow();
    }

    @Override
    public ScalarMap boundaryCost(Box box) {
      return ScalarMap.filled(observation.scan().grid().crop(box), cost);
    }

    @Override
    public Energy energy(Box box) {
      ScalarMap logOdds = logOdds(box);
      Grid grid = logOdds.grid();
      float[][] couplings =
          IntStream.range(0, grid.dimensions())
              .mapToObj(axis -> couplings(grid, axis))
              .toArray(float[][]::new);
      return new Energy(logOdds, Neighbourhood.faces(grid), couplings);
    }

    private float[] couplings(Grid grid, int axis) {
      double coupling = cost / grid.spacing().get(axis);
      return ScalarMap.of(grid, i -> grid.coordinate(i, axis) + 1 < grid.size(axis) ? coupling : 0)
          .values();
    }
  }
}
