package @PACKAGE@;

import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.osgi.service.component.annotations.Component;

/**
 * Keeps the front near its start: E = −weight · ∫ inside d, where d is the depth within the first
 * shape.
 */
@Component
@About(id = "@ID@", summary = "Pulls the front back toward its first shape.")
public final class @CLASS@ implements Prior<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(
              value = "0.1",
              unit = "1/mm",
              min = 0,
              help = "Higher keeps the front nearer to its start.")
          double weight) {}

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    return new Pull(DistanceTransform.signed(start.mask()).map(depth -> settings.weight() * depth));
  }

  private record Pull(ScalarMap speed) implements Term {
    @Override
    public double energy(Front front) {
      boolean[] inside = front.mask().inside();
      return -speed.grid().voxelVolume()
          * IntStream.range(0, inside.length)
              .mapToDouble(i -> inside[i] ? speed.values()[i] : 0)
              .sum();
    }

    @Override
    public void addSpeed(FrontPoints points, float[] speeds) {
      for (int i = 0; i < points.count(); i++) {
        speeds[i] += points.sample(speed, i);
      }
    }
  }
}
