package org.isofront.contour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Outlines;
import org.junit.jupiter.api.Test;

/** Curves against geometry and brute force. */
class CurvesTest {
  private static final Grid GRID = Grid.ofPixels(100, 100, 1);
  private static final Vec3 CENTRE = new Vec3(50.2, 49.7, 0);

  private static Phantom star() {
    return Phantom.clean(
        GRID,
        p -> {
          Vec3 d = p.minus(CENTRE);
          return 30 + 10 * Math.cos(5 * Math.atan2(d.y(), d.x())) - d.length();
        });
  }

  private static double length(Curve curve) {
    List<Vec3> points = curve.points();
    return IntStream.range(0, points.size())
        .mapToDouble(i -> points.get(i).minus(points.get((i + 1) % points.size())).length())
        .sum();
  }

  @Test
  void underInternalForcesAloneACurveBecomesAShrinkingCircle() {
    Evolution run = new Elastic(2, 1, Mechanics.Volumes.AUTO).run(star());
    double area = Double.POSITIVE_INFINITY;
    double energy = Double.POSITIVE_INFINITY;
    Curve curve;
    do {
      assertEquals(Status.RUNNING, run.step());
      curve = run.front().curves().getFirst();
      assertTrue(Polygons.area(curve) < area && run.energy() < energy);
      area = Polygons.area(curve);
      energy = run.energy();
    } while (area > 600);
    assertEquals(1, 4 * Math.PI * area / Math.pow(length(curve), 2), 0.005);
    assertEquals(Status.VANISHED, Outcome.of(run).status());
  }

  @Test
  void theBandedSolveInvertsTheInternalForces() {
    Net net = Curves.of(Outlines.of(star().truth()), GRID, 3);
    Random random = new Random(1);
    double[] drags = random.doubles(net.count(), 0.1, 2).toArray();
    double[] speeds = random.doubles(net.count(), -1, 1).toArray();
    double[] moves = net.solve(drags, 0.7, 5, speeds);
    double[] once = net.laplacian(moves);
    double[] twice = net.laplacian(once);
    for (int i = 0; i < moves.length; i++) {
      assertEquals(speeds[i], drags[i] * moves[i] - 0.7 * once[i] + 5 * twice[i], 1e-9);
    }
  }

  @Test
  void aCurveThatInflatesIntoItselfNeverCrossesAndKeepsItsSpacing() {
    Phantom horseshoe =
        Phantom.clean(
            GRID,
            p ->
                Math.min(
                    3 - Math.abs(p.minus(CENTRE).length() - 18),
                    p.x() < 50 ? 9 : Math.abs(p.y() - 50) - 5));
    Evolution run = new Elastic(0.2, 1, Mechanics.Volumes.AUTO).run(horseshoe, new Balloon(1));
    Set<Integer> curveCounts = new HashSet<>();
    for (int step = 0; step < 14; step++) {
      run.step();
      List<Curve> curves = run.front().curves();
      curveCounts.add(curves.size());
      assertEquals(0, crossings(curves));
      curves.forEach(curve -> assertEquals(1.5, length(curve) / curve.points().size(), 0.6));
    }
    assertEquals(Set.of(1, 2), curveCounts);
    assertEquals(1, run.front().curves().size());
  }

  @Test
  void randomScrawlsAreUndoneIntoCurvesWithoutCrossings() {
    Random random = new Random(3);
    for (int trial = 0; trial < 40; trial++) {
      List<Vec3> points =
          Stream.generate(() -> new Vec3(random.nextDouble(99), random.nextDouble(99), 0))
              .limit(12)
              .toList();
      List<Curve> undone = Knots.undo(List.of(Polygons.even(new Curve(points, trial % 2 == 0), 2)));
      assertEquals(0, crossings(undone));
      if (trial % 2 == 1) {
        assertEquals(points.getLast(), undone.getFirst().points().getLast());
      }
    }
  }

  private static long crossings(List<Curve> curves) {
    List<Line2D> edges = new ArrayList<>();
    for (Curve curve : curves) {
      List<Vec3> points = curve.points();
      for (int i = curve.closed() ? 0 : 1; i < points.size(); i++) {
        Vec3 from = points.get(Math.floorMod(i - 1, points.size()));
        Vec3 to = from.plus(points.get(i).minus(from).times(0.999));
        edges.add(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
      }
    }
    return edges.stream()
        .mapToLong(one ->
            edges.stream()
                .filter(other ->
                    one != other && one.getP1().distance(other.getP1()) < 10 && cross(one, other))
                .count())
        .sum();
  }

  private static boolean cross(Line2D one, Line2D other) {
    return one.intersectsLine(other) && one.ptLineDist(other.getP2()) > 1e-6;
  }

  @Test
  void theEdgeSpeedIsTheSlopeOfTheEdgeEnergy() {
    Grid grid = Grid.ofPixels(12, 12, 12);
    Random random = new Random(1);
    Spline spline =
        new Spline(Octave.of(List.of(ScalarMap.of(grid, _ -> random.nextGaussian()))), 3);
    double[] d = {0.6, -0.48, 0.64};
    DoubleUnaryOperator squared =
        t -> {
          spline.moveTo(5.3 + t * d[0], 6.6 + t * d[1], 4.2 + t * d[2], d);
          return spline.squaredGradient;
        };
    double slope = (squared.applyAsDouble(1e-5) - squared.applyAsDouble(-1e-5)) / 2e-5;
    assertEquals(slope, 2 * spline.rise, 1e-4);
  }
}
