package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

/** What every model expects of a prior's term. */
public abstract class PriorContract<S extends Record> extends ServiceContract<S> {
  private static final int POINTS = 360;

  private final Prior<S> prior;

  protected PriorContract(Prior<S> prior, String... changes) {
    super(prior, changes);
    this.prior = prior;
  }

  /** Growing a front by dn changes the energy by −∫ speed · dn. */
  @Test
  public void theSpeedIsTheDescentOfTheEnergy() {
    Term term = term();
    Front front = new Circle(14);
    term.update(front);
    float[] speeds = new float[POINTS];
    term.addSpeed(front.points(), speeds);
    assertFinite(speeds, "the speed");
    double push =
        IntStream.range(0, POINTS).mapToDouble(i -> speeds[i]).sum() * front.points().measures()[0];
    double slope = (term.energy(new Circle(16)) - term.energy(new Circle(12))) / 4;
    assertEquals(-slope, push, 0.15 * Math.abs(slope) + 0.5);
  }

  @Test
  public void theSpeedIsAddedToThatOfOtherTerms() {
    Term term = term();
    Front front = new Circle(14);
    term.update(front);
    float[] alone = new float[POINTS];
    float[] joint = new float[POINTS];
    Arrays.fill(joint, 5);
    term.addSpeed(front.points(), alone);
    term.addSpeed(front.points(), joint);
    for (int i = 0; i < POINTS; i++) {
      assertEquals(alone[i] + 5, joint[i], 1e-3);
    }
  }

  private Term term() {
    State learned =
        prior.learn(
            List.of(disc().grown(-1), disc().truth(), disc().grown(1)), settings, Progress.NONE);
    return prior.term(disc().scan(), new Shape(disc().grown(-2)), learned, settings);
  }

  /** A front around the centre of the disc. */
  private record Circle(double radius) implements Front {
    @Override
    public Mask mask() {
      return distance().above(0);
    }

    @Override
    public ScalarMap distance() {
      return disc().depth().map(depth -> depth - DISC_RADIUS + radius);
    }

    @Override
    public FrontPoints points() {
      FrontPoints points =
          new FrontPoints(
              disc().grid(), new float[3][POINTS], new float[3][POINTS], new float[POINTS]);
      for (int i = 0; i < POINTS; i++) {
        for (int axis = 0; axis < 2; axis++) {
          double normal = Math.cos(2 * Math.PI * i / POINTS - axis * Math.PI / 2);
          points.normals()[axis][i] = (float) normal;
          points.positions()[axis][i] = (float) (DISC_CENTRE.get(axis) + radius * normal);
        }
      }
      Arrays.fill(points.measures(), (float) (2 * Math.PI * radius / POINTS));
      return points;
    }
  }
}
