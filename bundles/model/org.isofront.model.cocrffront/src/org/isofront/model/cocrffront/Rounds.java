package org.isofront.model.cocrffront;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.Scene;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Flow;
import org.isofront.levelset.Tension;
import org.isofront.numerics.Canny;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Regions;

/**
 * One run. A round estimates the field, lets the level set come to rest under it, and updates the
 * sample. When a round finds nothing new, the run looks for new regions, and at last lets the front
 * onto the edges at which it has stopped.
 */
final class Rounds implements Evolution {
  private static final int MOST_MOVES = 8;
  private static final double LEAST_REACH = 8;
  private static final double REACH_PER_SIDE = 0.08;

  /**
   * A round is idle if it changes less than this share of the voxels on the outline for the first
   * time.
   */
  private static final double IDLE = 0.02;

  private final Scene scene;
  private final CocrfFront.Settings settings;
  private final Grid grid;
  private final double reach;
  private final Flow flow;
  private final Sample sample;
  private final Supplier<Mask> edges;
  private final ScalarMap force;
  private final BitSet entered = new BitSet();
  private final BitSet left = new BitSet();
  private Estimate field;
  private int round;
  private int moves;
  private int news;
  private boolean finishing;

  Rounds(Scene scene, CocrfFront.Settings settings) {
    this.scene = scene;
    this.settings = settings;
    grid = scene.scan().grid();
    double voxel = grid.finestSpacing();
    double side = Math.pow(grid.voxelCount() * grid.voxelVolume(), 1.0 / grid.dimensions());
    reach = voxel * settings.reach().orElse(Math.max(LEAST_REACH, REACH_PER_SIDE * side / voxel));
    force = new ScalarMap(grid);
    float[] speeds = force.values();
    flow =
        Flow.of(scene)
            .with(site -> speeds[site])
            .with(Tension.uniform(settings.smoothness() * voxel));
    flow.band().addListener(this::crossed);
    sample = new Sample(scene.scan().seeds(), settings.margin() * voxel, settings.confidence());
    edges = Lazy.of(() -> Canny.edges(scene.scan().channels(), settings.edgeScale() * voxel, 1));
    field = new Estimate(scene.evidence().orElseThrow(), grid);
  }

  @Override
  public Status step() {
    if (moves == 0) {
      beginRound();
    }
    boolean atRest = flow.advance();
    if (flow.band().isEmpty()) {
      return Status.VANISHED;
    }
    return atRest || ++moves == MOST_MOVES ? endRound() : Status.RUNNING;
  }

  private void beginRound() {
    Mask model = front().mask();
    Box box = grid.around(model.bounds(), reach + 2 * grid.finestSpacing());
    Shell shell = new Shell(box, DistanceTransform.signed(model.crop(box)), reach);
    field.cover(shell);
    if (settings.relearn() && !finishing && relearn(shell)) {
      field.cover(shell);
    }
    ScalarMap probability = field.probability().crop(box);
    Topology topology =
        Topology.of(
            shell,
            settings.edges() ? edges.get().crop(box) : new Mask(probability.grid()),
            probability,
            settings.confidence());
    Mask allowed = topology.region(finishing);
    ScalarMap speeds =
        Pointwise.values(
            allowed.grid(),
            i ->
                settings.steepness() * ((allowed.inside()[i] ? probability.values()[i] : 0) - 0.5)
                    - settings.area());
    Arrays.fill(force.values(), (float) (-settings.steepness() / 2 - settings.area()));
    box.copy(speeds.values(), grid.bounds(), force.values());
    news = 0;
  }

  private boolean relearn(Shell shell) {
    if (round == 0 && !scene.scan().seeds().has(Marks.BACKGROUND)) {
      sample.update(
          field.everywhere(),
          new Shell(
              grid.bounds(), DistanceTransform.signed(front().mask()), Double.POSITIVE_INFINITY),
          edges.get());
    }
    sample.update(field.probability(), shell, edges.get());
    Optional<Marks> labels = sample.news();
    labels.ifPresent(marks -> field = field.refit(marks));
    return labels.isPresent();
  }

  private Status endRound() {
    moves = 0;
    if (finishing) {
      return Status.CONVERGED;
    }
    finishing =
        news <= IDLE * front().points().count() && !(settings.newRegions() && startNewRegions());
    return ++round < settings.rounds() ? Status.RUNNING : Status.LIMIT_REACHED;
  }

  /**
   * Adds the cores of the confident regions that the front has never reached, and returns whether
   * there are any.
   */
  private boolean startNewRegions() {
    Mask model = front().mask();
    Mask confident = field.everywhere().above(settings.confidence());
    Mask known =
        Regions.of(confident, Regions.Connectivity.FACES)
            .touching(Pointwise.mask(grid, i -> model.inside()[i] || left.get(i)));
    Mask cores =
        DistanceTransform.signed(
                Pointwise.mask(grid, i -> confident.inside()[i] && !known.inside()[i]))
            .above(settings.margin() * grid.finestSpacing());
    if (cores.isEmpty()) {
      return false;
    }
    float[] distance = front().distance().values();
    flow.band()
        .reshape(
            Pointwise.values(grid, i -> cores.inside()[i] ? grid.finestSpacing() : distance[i]));
    return true;
  }

  private void crossed(int from, int to, boolean nowInside) {
    BitSet seen = nowInside ? entered : left;
    for (int voxel = from; voxel < to; voxel++) {
      news += seen.get(voxel) ? 0 : 1;
    }
    seen.set(from, to);
  }

  @Override
  public double energy() {
    return flow.energy();
  }

  @Override
  public Front front() {
    return flow.band().front();
  }

  @Override
  public Optional<Evidence> evidence() {
    return Optional.of(field.evidence());
  }

  @Override
  public Map<String, ScalarMap> maps() {
    ScalarMap probability = field.probability();
    return new TreeMap<>(
            Map.of(
                "field probability",
                new ScalarMap(grid, probability.values().clone()),
                "confidence",
                Pointwise.map(probability, q -> Math.max(q, 1 - q))))
        .reversed();
  }
}
