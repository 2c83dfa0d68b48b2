package org.isofront.levelset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.image.Curve;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/** A run of one front, or of several whose forces depend on each other and which move in turn. */
public final class LevelSet implements Evolution {
  private final List<Motion> motions;
  private final List<StoppingRule> rules = new ArrayList<>();
  private final int limit;
  private Supplier<List<Curve>> guides = List::of;
  private Supplier<Map<String, ScalarMap>> maps = Map::of;
  private Supplier<Optional<LabelMap>> phases = Optional::empty;
  private int steps;

  /** Makes a run of at most so many steps, whose front is that of the first motion. */
  public LevelSet(List<? extends Motion> motions, int limit) {
    this.motions = List.copyOf(motions);
    this.limit = limit;
    for (Motion motion : motions) {
      StoppingRule rule = new StoppingRule(motion.band());
      motion.band().addListener(rule);
      rules.add(rule);
    }
  }

  /** Returns a run of at most so many steps. */
  public static LevelSet of(Motion motion, int limit) {
    return new LevelSet(List.of(motion), limit);
  }

  /** Offers further maps to show. */
  public LevelSet showing(Supplier<Map<String, ScalarMap>> shown) {
    maps = shown;
    return this;
  }

  /** Offers the regions that the fronts tell apart. */
  public LevelSet dividing(Supplier<LabelMap> regions) {
    phases = () -> Optional.of(regions.get());
    return this;
  }

  @Override
  public Optional<LabelMap> phases() {
    return phases.get();
  }

  @Override
  public Status step() {
    boolean converged = true;
    for (int i = 0; i < motions.size(); i++) {
      converged &= rules.get(i).hasConverged(motions.get(i).advance());
    }
    steps++;
    if (motions.getFirst().band().isEmpty()) {
      return Status.VANISHED;
    }
    if (converged) {
      return Status.CONVERGED;
    }
    return steps < limit ? Status.RUNNING : Status.LIMIT_REACHED;
  }

  @Override
  public double energy() {
    double sum = 0;
    for (Motion motion : motions) {
      sum += motion.energy();
    }
    return sum;
  }

  @Override
  public Front front() {
    return motions.getFirst().band().front();
  }

  @Override
  public Map<String, ScalarMap> maps() {
    return maps.get();
  }

  /** Offers further lines to show. */
  public LevelSet guidedBy(Supplier<List<Curve>> shown) {
    guides = shown;
    return this;
  }

  @Override
  public List<Curve> guides() {
    return guides.get();
  }
}
