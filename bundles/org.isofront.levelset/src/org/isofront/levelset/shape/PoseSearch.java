package org.isofront.levelset.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.api.model.Front;
import org.isofront.image.Mask;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Regions;

/**
 * Seeks a silhouette's pose with no earlier one to go by. It starts from many, refines each a
 * little, and goes on with the better ones only.
 */
final class PoseSearch {
  /** The first start wins over those that are better by less than this factor. */
  private static final double PREFERENCE = 0.9;

  /**
   * With a third hidden, the whole is about so much larger than what shows, and its centroid so
   * many radii away.
   */
  private static final double HIDDEN_SIZE = 1.18;

  private static final double HIDDEN_SHIFT = 0.35;

  private PoseSearch() {}

  private record Candidate(Fit fit, double handicap, double cost) {
    Candidate refined(Outline sample, double radius, int steps) {
      Fit next = fit.refined(sample, radius, 0, steps);
      double miss = fit.scatter();
      double missed =
          new Residuals(next, sample, 0)
              .mean(distance -> distance * distance / (distance * distance + miss * miss));
      double strain =
          next.mean().rigidity()
              * Math.pow(next.pose().strain().getFrobeniusNorm() / (2 * miss), 2);
      double oversize = Math.pow(Math.log(next.pose().size() / radius), 2);
      return new Candidate(next, handicap, handicap * (missed + strain + oversize));
    }
  }

  /** Returns the best fit to a front, unless there is no front. */
  static Optional<Fit> of(Silhouette mean, Front front, double scatter) {
    if (front.points().count() == 0 || front.mask().isEmpty()) {
      return Optional.empty();
    }
    Spread whole = Spread.of(front.mask());
    List<Candidate> candidates = new ArrayList<>();
    for (Pose pose : starts(mean, front.mask(), whole, scatter)) {
      candidates.add(
          new Candidate(
              new Fit(mean, new double[mean.modeCount()], mean, pose, scatter),
              candidates.isEmpty() ? PREFERENCE : 1,
              0));
    }
    int points = 32 * whole.centre().length;
    List<Candidate> better =
        best(candidates, 16, Outline.of(front.points(), points), whole.radius(), 8);
    Candidate best =
        best(better, 1, Outline.of(front.points(), 4 * points), whole.radius(), 15).getFirst();
    return Optional.of(best.fit().following(front.points(), whole.radius()));
  }

  private static List<Candidate> best(
      List<Candidate> candidates, int count, Outline sample, double radius, int steps) {
    return Parallel.map(candidates.size(), i -> candidates.get(i).refined(sample, radius, steps))
        .stream()
        .sorted(Comparator.comparingDouble(Candidate::cost))
        .limit(count)
        .toList();
  }

  /**
   * Under each turn, matches the moments of the inside and of its largest part, and supposes a part
   * hidden on each side.
   */
  private static List<Pose> starts(Silhouette mean, Mask mask, Spread whole, double scatter) {
    Regions parts = Regions.of(mask, Regions.Connectivity.FACES);
    List<Pose> starts = new ArrayList<>();
    for (Spread region :
        parts.count() > 1 ? List.of(whole, Spread.of(parts.largest())) : List.of(whole)) {
      mean.turnsToward(region)
          .forEach(turn -> starts.add(Pose.matching(mean.spread(), turn, region)));
    }
    RealMatrix axes = whole.axes();
    for (RealMatrix turn :
        scatter < Fit.TRUSTING ? mean.turnsToward(whole) : List.<RealMatrix>of()) {
      for (int side = 0; side < 2 * whole.centre().length; side++) {
        double shift = (side % 2 == 0 ? 1 : -1) * HIDDEN_SHIFT * whole.radius();
        double[] place =
            axes.getColumnVector(side / 2)
                .mapMultiply(shift)
                .add(new ArrayRealVector(whole.centre()))
                .toArray();
        starts.add(Pose.similar(mean.spread(), turn, HIDDEN_SIZE * whole.radius(), place));
      }
    }
    return starts;
  }
}
