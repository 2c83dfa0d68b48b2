package org.isofront.workbench.tests;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Status;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Scene;
import org.isofront.image.Curve;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.DistanceTransform;

/** A model that misbehaves as it is told, as that of a careless bundle might. */
@About(id = "unruly", summary = "Misbehaves.")
public final class Unruly implements DeformableModel<Unruly.Settings> {
  final CountDownLatch entered = new CountDownLatch(1);
  final Semaphore release = new Semaphore(0);

  /** What it does in a step. */
  public enum Fault {
    ENDLESS,
    THROWS,
    DEAF
  }

  /** Its one parameter. */
  public record Settings(
      @Parameter(value = "endless", help = "What it does.") Fault fault,
      @Parameter(value = "1", min = 0, max = 5, unit = "mm", help = "Nothing.") double reach) {}

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Mask mask = scene.start().mask();
    return new Evolution() {
      private int steps;

      @Override
      public Status step() {
        entered.countDown();
        if (settings.fault() == Fault.THROWS) {
          throw new NoClassDefFoundError("org/example/Missing");
        }
        if (settings.fault() == Fault.DEAF) {
          release.acquireUninterruptibly();
        }
        LockSupport.parkNanos(1_000_000); // Unpaced, its energy trace would fill the heap.
        steps++;
        return Status.RUNNING;
      }

      @Override
      public double energy() {
        return -steps;
      }

      @Override
      public Front front() {
        return new Still(mask);
      }

      @Override
      public List<Curve> guides() {
        return List.of(new Curve(List.of(Vec3.ZERO, new Vec3(steps, 9, 0)), false));
      }

      @Override
      public Map<String, ScalarMap> maps() {
        return Map.of("steps", ScalarMap.filled(mask.grid(), steps));
      }
    };
  }

  private record Still(Mask mask) implements Front {
    @Override
    public ScalarMap distance() {
      return DistanceTransform.signed(mask);
    }

    @Override
    public FrontPoints points() {
      return new FrontPoints(mask.grid(), new float[3][0], new float[3][0], new float[0]);
    }
  }
}
