package org.isofront.workbench.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Solution;
import org.isofront.api.model.Evolution;
import org.isofront.image.Image;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Segment;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.FeatureList;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Provenance;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Replay;

/** Watches a run, and copies what it is shown into data that belongs to no bundle. */
public final class Recorder extends Activity {
  private static final int MOST_MOMENTS = 80;
  private static final int MOST_ENERGIES = 100_000;
  private static final long REFRESH_NANOS = 50_000_000;

  /** Copying fronts may take this long, plus a third of the run. */
  private static final long FREE_NANOS = 100_000_000;

  private final CaseFiles files;
  private final Recipe recipe;
  private final Marking marking;
  private final long start = gate.clock();
  private final Map<Integer, List<Double>> energies = new LinkedHashMap<>();
  private final List<Replay.Moment> moments = new ArrayList<>();
  private final Set<Integer> evolved = new HashSet<>();
  private Optional<FeatureList> features = Optional.empty();
  private SparseLabels others;
  private int stride = 1;
  private long watchingNanos;
  private long published = start - REFRESH_NANOS;
  private volatile Replay live = Replay.NONE;

  Recorder(CaseFiles files, Recipe recipe, Marking marking, Changes changes) {
    super("The run", changes);
    this.files = files;
    this.recipe = recipe;
    this.marking = marking;
    others = SparseLabels.empty(marking.grid());
  }

  CaseFiles files() {
    return files;
  }

  /** Returns the energies so far, and the latest moment. */
  Replay live() {
    return live;
  }

  @Override
  public void observed(Target target, Observation observation) {
    List<String> names = List.copyOf(observation.features().names());
    features =
        names.isEmpty()
            ? features.map(old -> new FeatureList(old.names(), old.grid(), false, recipe, marking))
            : Optional.of(new FeatureList(names, observation.scan().grid(), true, recipe, marking));
  }

  @Override
  public void solved(Target target, Energy energy, Solution solution) {
    long before = gate.clock();
    if (!evolved.contains(target.value())) {
      energies.put(target.value(), DoubleStream.of(solution.energies().get()).boxed().toList());
    }
    watchingNanos += gate.clock() - before;
  }

  @Override
  public void stepped(Target target, int iteration, Evolution evolution) {
    long before = gate.clock();
    int object = target.value();
    if (iteration == 0) {
      begin(object);
    }
    chart(object, iteration, evolution);
    boolean waits = gate.stepped();
    boolean due = waits || before - published > REFRESH_NANOS;
    boolean affordable = watchingNanos < FREE_NANOS + (before - start) / 3;
    if (waits || iteration == 0 || (affordable && (due || iteration % stride == 0))) {
      Replay.Moment moment =
          new Replay.Moment(object, iteration, Frames.of(evolution, object, others));
      keep(moment);
      if (due) {
        published = before;
        live = new Replay(traces(), List.of(moment));
        report("iteration " + iteration, 0);
        changes.signal();
      }
    }
    watchingNanos += gate.clock() - before;
    gate.pass();
  }

  /** A model that never ends must not fill the memory. */
  private void chart(int object, int iteration, Evolution evolution) {
    if (iteration < MOST_ENERGIES) {
      Objects.requireNonNull(energies.get(object)).add(evolution.energy());
    }
  }

  /** An object starts anew in each round, and whenever its box has grown. */
  private void begin(int object) {
    if (!moments.isEmpty() && moments.getLast().object() != object) {
      others = moments.getLast().frame().labels();
    }
    moments.removeIf(moment -> moment.object() == object);
    evolved.add(object);
    energies.put(object, new ArrayList<>());
    stride = 1;
  }

  private void keep(Replay.Moment moment) {
    moments.add(
        new Replay.Moment(moment.object(), moment.iteration(), moment.frame().withMaps(Map.of())));
    if (moments.size() > MOST_MOMENTS) {
      List<Replay.Moment> half =
          IntStream.rangeClosed(0, MOST_MOMENTS / 2).mapToObj(i -> moments.get(2 * i)).toList();
      moments.clear();
      moments.addAll(half);
      stride *= 2;
    }
  }

  private List<Replay.Trace> traces() {
    return energies.entrySet().stream()
        .map(trace ->
            new Replay.Trace(
                trace.getKey(),
                trace.getValue().stream().mapToDouble(Double::doubleValue).toArray()))
        .toList();
  }

  /** Runs the pipeline on an image, and returns its row of the results. */
  Finding record(Runner runner, Image image) {
    Result result = recipe.segment(runner, marking.request(image).withProbability(), this);
    double seconds = (gate.clock() - start - watchingNanos) * 1e-9;
    return new Finding(
        0,
        false,
        recipe.title(),
        Frames.of(result),
        result.segments().stream().map(Segment::target).toList(),
        Frames.nested(result),
        Optional.of(
            new Provenance(
                PipelineFile.text(recipe.pipeline()), result.versions(), seconds, result.status())),
        new Replay(traces(), List.copyOf(moments)),
        features);
  }
}
