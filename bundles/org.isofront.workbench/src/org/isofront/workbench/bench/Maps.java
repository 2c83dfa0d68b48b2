package org.isofront.workbench.bench;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Widget;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.view.Contrast;
import org.isofront.workbench.study.FeatureList;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Frame;
import org.isofront.workbench.study.Replay;

/** The maps that can lie over the image: probabilities, a model's own, and any feature. */
public final class Maps {
  private static final String FEATURE = "feature: ";
  private static final Contrast UNIT = new Contrast(0, 1);

  private final Bench bench;
  private final Tasks.Lane lane;
  private final Value<Map<Wanted, ScalarMap>> features;

  @SuppressWarnings("UndefinedEquals") // By identity, for as long as the very array lives.
  private final Map<float[], Contrast> ranges = new WeakHashMap<>();

  /** A map with the values that its colours span. */
  public record Shown(String name, ScalarMap map, Contrast range) {}

  private record Wanted(FeatureList list, String name) {}

  Maps(Bench bench) {
    this.bench = bench;
    lane = bench.tasks.lane("Computing the feature");
    features = bench.changes.value(Map.of());
  }

  /** Computes the chosen feature of the results that are shown, while a widget lives. */
  public void serve(Widget owner) {
    bench.watch(
        owner,
        this::wanted,
        wanted -> bench.open.get().ifPresent(open -> compute(wanted, open.image())));
  }

  /** Returns the names of the maps that the results or the run on the screen offer. */
  public List<String> names() {
    Stream<Frame> live =
        bench.runs.live().stream()
            .flatMap(replay -> replay.moments().stream())
            .map(Replay.Moment::frame);
    return Stream.concat(
            Stream.concat(live, bench.shown().stream().map(Finding::frame))
                .flatMap(frame -> frame.maps().keySet().stream()),
            bench.shown().stream()
                .flatMap(found -> found.features().stream())
                .flatMap(list -> list.names().stream())
                .map(name -> FEATURE + name))
        .distinct()
        .toList();
  }

  /** Returns the chosen map of a result, if it has one of that name. */
  public Optional<Shown> of(Finding finding) {
    String name = bench.look.map.get();
    return Optional.ofNullable(finding.frame().maps().get(name))
        .or(() -> wanted(finding).map(features.get()::get))
        .map(map -> shown(name, map));
  }

  /** Returns the chosen map of a moving front, or else its first. */
  public Optional<Shown> of(Frame live) {
    return Stream.concat(Stream.of(bench.look.map.get()), live.maps().keySet().stream())
        .flatMap(name -> Stream.ofNullable(live.maps().get(name)).map(map -> shown(name, map)))
        .findFirst();
  }

  private Shown shown(String name, ScalarMap map) {
    Contrast range =
        name.contains(Frame.PROBABILITY)
            ? UNIT
            : ranges.computeIfAbsent(map.values(), Contrast::of);
    return new Shown(name, map, range);
  }

  private List<Wanted> wanted() {
    return bench.shown().stream().flatMap(found -> wanted(found).stream()).distinct().toList();
  }

  private Optional<Wanted> wanted(Finding finding) {
    String chosen = bench.look.map.get();
    String name = chosen.startsWith(FEATURE) ? chosen.substring(FEATURE.length()) : "";
    return finding
        .features()
        .filter(list -> list.names().contains(name))
        .map(list -> new Wanted(list, name));
  }

  private void compute(List<Wanted> wanted, Image image) {
    Map<Wanted, Supplier<ScalarMap>> work =
        wanted.stream()
            .collect(
                Collectors.toMap(
                    one -> one, one -> bench.runs.feature(one.list(), one.name(), image)));
    lane.run(
        () ->
            work.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, one -> one.getValue().get())),
        features::set);
  }
}
