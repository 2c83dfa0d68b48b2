package org.isofront.pipeline.round;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import org.isofront.api.Scan;
import org.isofront.api.classifier.Samples;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.IntList;

/** Draws the voxels from which a classifier learns. */
public final class Sampler {
  private static final double OBJECT_SHARE = 0.35;

  /** The background is near within this share of the object's extent. */
  private static final double NEAR = 0.25;

  private Sampler() {}

  /**
   * Samples, and the constant that makes log-odds learned from them hold for the voxels that they
   * were drawn from.
   */
  public record Draw(Samples samples, double bias) {}

  /** Draws as many voxels of the object as of the background, where there are enough. */
  static Samples balanced(Observed observed, Marks labels, int count) {
    SplittableRandom random = new SplittableRandom(0);
    byte[] signs = labels.signs();
    int[] object = pick(matching(signs.length, i -> signs[i] == Marks.OBJECT), count / 2, random);
    int[] background =
        pick(matching(signs.length, i -> signs[i] == Marks.BACKGROUND), count / 2, random);
    return samples(observed, labels, object, background);
  }

  /**
   * Draws evenly from a round's band. Without one, or from labels that are not complete and so may
   * lie clear of it, it favours the object and the background near it, where the errors are.
   */
  public static Draw informative(
      Observed observed, Marks labels, boolean complete, int count, RandomGenerator random) {
    byte[] signs = labels.signs();
    if (complete && observed.band().isPresent()) {
      boolean[] band = observed.band().get().inside();
      return new Draw(
          samples(
              observed,
              labels,
              pick(
                  matching(signs.length, i -> band[i] && signs[i] != Marks.UNMARKED),
                  count,
                  random)),
          0);
    }
    boolean[] near = near(observed.scan(), labels.object());
    int[] allObject = matching(signs.length, i -> signs[i] == Marks.OBJECT);
    int[] allNear = matching(signs.length, i -> signs[i] == Marks.BACKGROUND && near[i]);
    int[] allFar = matching(signs.length, i -> signs[i] == Marks.BACKGROUND && !near[i]);
    int[] object = pick(allObject, (int) Math.ceil(OBJECT_SHARE * count), random);
    int[] far =
        pick(
            allFar,
            Math.max((count - object.length) / 2, count - object.length - allNear.length),
            random);
    int[] close = pick(allNear, Math.max(1, count - object.length - far.length), random);
    double objectRate = (object.length + 1.0) / (allObject.length + 1);
    double backgroundRate =
        (far.length + close.length + 1.0) / (allFar.length + allNear.length + 1);
    return new Draw(
        samples(observed, labels, object, close, far), Math.log(backgroundRate / objectRate));
  }

  private static boolean[] near(Scan scan, Mask object) {
    float[] distance = DistanceTransform.to(object).values();
    double reach = NEAR * Framing.extent(object);
    Optional<float[]> previous = scan.previous().map(ScalarMap::values);
    return Mask.of(
            object.grid(),
            i -> distance[i] <= reach || (previous.isPresent() && previous.get()[i] > -Band.SURE))
        .inside();
  }

  private static int[] matching(int count, IntPredicate test) {
    IntList found = new IntList();
    for (int i = 0; i < count; i++) {
      if (test.test(i)) {
        found.add(i);
      }
    }
    return found.toArray();
  }

  /** Takes one at random from each of equal stretches of the candidates. */
  private static int[] pick(int[] candidates, int count, RandomGenerator random) {
    if (candidates.length <= count) {
      return candidates;
    }
    int[] picked = new int[count];
    Arrays.setAll(
        picked, i -> candidates[(int) ((i + random.nextDouble()) * candidates.length / count)]);
    return picked;
  }

  private static Samples samples(Observed observed, Marks labels, int[]... strata) {
    int[] voxels = Arrays.stream(strata).flatMapToInt(Arrays::stream).toArray();
    boolean[] inside = new boolean[voxels.length];
    for (int i = 0; i < inside.length; i++) {
      inside[i] = labels.signs()[voxels[i]] == Marks.OBJECT;
    }
    return new Samples(observed.features().groups(), observed.features().read(voxels), inside);
  }
}
