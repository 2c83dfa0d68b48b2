package org.isofront.workbench.bench;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.run.Placement;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Segment;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.study.Frame;

/** Makes frames of results and of moving fronts. */
final class Frames {

  private Frames() {}

  /** Returns a model's present state, over the objects that were found before it. */
  static Frame of(Evolution evolution, int object, SparseLabels others) {
    Front front = evolution.front();
    Optional<LabelMap> phases = evolution.phases();
    SparseLabels labels = phases.isPresent() ? others : with(others, front.mask(), object);
    for (int phase : phases.map(LabelMap::values).orElse(List.of())) {
      labels = with(labels, phases.orElseThrow().mask(label -> label == phase), phase);
    }
    return new Frame(
        labels,
        List.copyOf(front.curves()),
        List.copyOf(evolution.guides()),
        front.mesh().stream().toList(),
        named(evolution.maps(), ""));
  }

  private static SparseLabels with(SparseLabels labels, Mask working, int label) {
    Grid image = labels.grid();
    return labels.with(Placement.onto(working, image.crop(image.covering(working.grid()))), label);
  }

  static Frame of(Result result) {
    SparseLabels labels = SparseLabels.empty(result.grid());
    Map<String, ScalarMap> maps = new LinkedHashMap<>();
    for (Segment segment : result.segments()) {
      labels = labels.with(segment.part(), segment.target().value());
      String suffix = result.segments().size() == 1 ? "" : " of " + segment.target().name();

      segment.probabilityPart().ifPresent(map -> maps.put(Frame.PROBABILITY + suffix, map));
      maps.putAll(named(segment.maps(), suffix));
    }
    return new Frame(
        labels,
        result.segments().stream().flatMap(segment -> segment.curves().stream()).toList(),
        List.of(),
        result.segments().stream().flatMap(segment -> segment.mesh().stream()).toList(),
        maps);
  }

  static Map<Target, SparseLabels> nested(Result result) {
    return result.segments().stream()
        .filter(_ -> result.overlapping())
        .collect(
            Collectors.toUnmodifiableMap(
                Segment::target,
                segment ->
                    SparseLabels.empty(result.grid())
                        .with(segment.part(), segment.target().value())));
  }

  private static Map<String, ScalarMap> named(Map<String, ScalarMap> maps, String suffix) {
    Map<String, ScalarMap> named =
        new TreeMap<>(
            Comparator.<String, Boolean>comparing(name -> !name.contains(Frame.PROBABILITY))
                .thenComparing(name -> name));
    maps.forEach((name, map) -> named.put("model: " + name + suffix, map));
    return named;
  }
}
