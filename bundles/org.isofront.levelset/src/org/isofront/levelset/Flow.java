package org.isofront.levelset;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.isofront.api.Progress;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.jspecify.annotations.Nullable;

/**
 * Motion along the normal that descends E = −∫ inside F + ∫ front g + Σ terms, at the speed F − gκ
 * − ∇g·n + Σ speeds.
 *
 * <p>A step updates the forces and then sweeps the front several times, ever fewer of its sites as
 * they settle.
 */
public final class Flow implements Motion {
  private static final int MOST_SWEEPS = 200;
  private static final int FIRST_LAYERS = 16;
  private static final int MOST_LAYERS = 64;

  private final Band band;
  private final Progress progress;
  private final List<Term> terms = new ArrayList<>();
  private RegionForce force = _ -> 0;
  private Tension tension = Tension.uniform(0);
  private float tolerance = 0.015f;
  private boolean keepsThinParts;
  private boolean far = true;
  private int layers = FIRST_LAYERS;
  private OptionalDouble duration = OptionalDouble.empty();
  private @Nullable Sweeper sweeper;

  /** Makes a flow without any force. */
  public Flow(Band band, Progress progress) {
    this.band = band;
    this.progress = progress;
  }

  /** Returns the flow of a scene's first front under its priors. */
  public static Flow of(Scene scene) {
    return new Flow(Band.of(scene), scene.progress()).with(scene.priors());
  }

  /** Sets the region force F. */
  public Flow with(RegionForce region) {
    force = region;
    return this;
  }

  /** Sets the outline's cost g. */
  public Flow with(Tension outline) {
    tension = outline;
    return this;
  }

  /** Adds terms. */
  public Flow with(List<? extends Term> more) {
    terms.addAll(more);
    return this;
  }

  /** Lets a site rest once a sweep moves it by less than this share of a voxel. */
  public Flow restingBelow(double voxels) {
    tolerance = (float) voxels;
    return this;
  }

  /**
   * Forbids the tension to remove a part or gap one voxel thick, whose curvature the grid cannot
   * tell, against the other forces.
   */
  public Flow keepingThinParts() {
    keepsThinParts = true;
    return this;
  }

  /**
   * Follows the flow in time, where otherwise only its end is sought. Each step is then one sweep
   * of the given duration, which is stable while duration · g ≤ h² / 4 and duration · speed ≤ h /
   * 2, for the finest spacing h.
   */
  public Flow inStepsOf(double time) {
    duration = OptionalDouble.of(time);
    return this;
  }

  @Override
  public Band band() {
    return band;
  }

  @Override
  public boolean advance() {
    terms.forEach(term -> term.update(band.front()));
    force.update();
    long before = band.flips();
    if (far && terms.isEmpty() && !keepsThinParts && duration.isEmpty()) {
      new Rush(band, force, tension).advance(layers, progress);
    }
    int sites = band.siteCount();
    boolean atRest = band.flips() - before < sites / 4 + 1 && settle();
    far = band.flips() - before > sites / 2;
    // The farther a front has come, the less each further voxel changes the forces.
    layers = far ? Math.min(MOST_LAYERS, 2 * layers) : FIRST_LAYERS;
    return atRest;
  }

  private boolean settle() {
    if (sweeper == null) {
      sweeper = new Sweeper(band, pace());
    }
    int[] awake = band.sites();
    long work = (long) awake.length * fullSweeps();
    for (int sweep = 0; sweep < MOST_SWEEPS && work > 0 && awake.length > 0; sweep++) {
      progress.checkCancelled();
      work -= awake.length;
      awake = sweeper.sweep(awake, force, tension, terms);
    }
    return awake.length == 0;
  }

  /** Terms hold their speeds for the front that they last saw, so they must see it more often. */
  private int fullSweeps() {
    if (duration.isPresent()) {
      return 1;
    }
    return terms.isEmpty() ? 12 : 4;
  }

  private Pace pace() {
    return duration.isPresent()
        ? new Clock(duration.getAsDouble())
        : new Descent(band, terms.isEmpty() ? 0.01f : 0.5f, tolerance, keepsThinParts);
  }

  @Override
  public double energy() {
    double sum = force.energy(band) + tension.energy(band);
    for (Term term : terms) {
      sum += term.energy(band.front());
    }
    return sum;
  }
}
