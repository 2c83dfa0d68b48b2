package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.Term;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/**
 * A run of a contour through a schedule. In a stack of slices, the result is then carried to the
 * neighbouring slices that had no start, for as long as the object goes on.
 */
public final class ActiveContour implements Evolution {
  private final Schedule schedule;
  private final Carrier carrier;

  /** Those that have finished, and then the one that moves. */
  private final List<Contour> contours = new ArrayList<>();

  private Supplier<Map<String, ScalarMap>> maps = Map::of;
  private List<Term> felt = List.of();
  private Front front;
  private Optional<Stage> stage;
  private int nextStage;
  private int steps;

  public ActiveContour(Contour contour, Schedule schedule) {
    this.schedule = schedule;
    carrier = new Carrier(contour);
    contours.add(contour);
    front = contour.front();
    stage = Optional.empty();
  }

  /** Returns a run under a region term, and under the scene's evidence with some weight. */
  public static ActiveContour of(Contour contour, RegionTerm force, double evidence) {
    Stage stage = force.stage().plus(RegionTerm.ofEvidence(contour, evidence));
    return new ActiveContour(contour, Schedule.of(List.of(stage)));
  }

  /** Puts a stage before the schedule, which only the first contour goes through. */
  public ActiveContour approachingBy(Stage approach) {
    stage = Optional.of(approach);
    return this;
  }

  /** Offers further maps to show. */
  public ActiveContour showing(Supplier<Map<String, ScalarMap>> shown) {
    maps = shown;
    return this;
  }

  @Override
  public Status step() {
    if (stage.isEmpty()) {
      stage = schedule.stage(nextStage++, front);
    }
    Contour moving = contours.getLast();
    if (stage.isEmpty() || moving.isEmpty()) {
      return carryOn();
    }
    felt = stage.get().plus(moving.scene().priors()).forces();
    for (Term term : felt) {
      term.update(front);
    }
    if (moving.advance(stage.get())) {
      stage = Optional.empty();
      moving.wake();
    }
    front = Contour.frontOf(contours);
    return ++steps < moving.stepLimit() ? Status.RUNNING : Status.LIMIT_REACHED;
  }

  private Status carryOn() {
    Optional<Mask> start = carrier.next(front);
    if (start.isEmpty()) {
      return front.mask().isEmpty() ? Status.VANISHED : Status.CONVERGED;
    }
    contours.add(contours.getLast().around(start.get()));
    front = Contour.frontOf(contours);
    stage = Optional.empty();
    nextStage = 0;
    steps = 0;
    return Status.RUNNING;
  }

  @Override
  public double energy() {
    double sum = contours.stream().mapToDouble(Contour::internalEnergy).sum();
    for (Term term : felt) {
      sum += term.energy(front);
    }
    return sum;
  }

  @Override
  public Front front() {
    return front;
  }

  @Override
  public Map<String, ScalarMap> maps() {
    return maps.get();
  }
}
