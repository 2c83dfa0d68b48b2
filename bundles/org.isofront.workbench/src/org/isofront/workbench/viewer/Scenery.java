package org.isofront.workbench.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.pipeline.report.LabelColours;
import org.isofront.pipeline.report.Picture;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.Contrast;
import org.isofront.pipeline.view.SlicePainter;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.pipeline.view.Tint;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Maps;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Frame;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Replay;
import org.isofront.workbench.study.Work;

/**
 * All that decides the pixels of a tile, but for its viewport.
 *
 * @param rival the first of the results that are compared, against which the others differ where
 *     there is no truth
 * @param references the result's objects, with their labels in the truth
 */
record Scenery(
    OpenCase open,
    Marking marking,
    Optional<Frame> frame,
    String caption,
    Optional<SparseLabels> rival,
    List<Target> references,
    Optional<Maps.Shown> map,
    Map<Layer, Look.Blend> layers,
    int channel,
    Contrast contrast) {

  /** The colour around the image, in either theme. */
  static final int BACKDROP = 0x0C0D10;

  /** Returns what is shown of one of the picked results, or of the run that takes their place. */
  static Optional<Scenery> of(Bench bench, int slot) {
    return bench.work().map(work -> of(bench, work, slot));
  }

  private static Scenery of(Bench bench, Work work, int slot) {
    List<Finding> shown = work.shown();
    Optional<Finding> finding = shown.stream().skip(slot).findFirst();
    Optional<Replay.Moment> live =
        bench
            .runs
            .live()
            .filter(_ -> shown.size() < 2)
            .flatMap(replay -> replay.moments().stream().findFirst());
    Optional<Replay.Moment> moment =
        live.or(() ->
            work.single()
                .flatMap(found ->
                    bench.look.moment.get().stream()
                        .boxed()
                        .flatMap(place -> found.replay().moments().stream().skip(place))
                        .findFirst()));
    String title =
        finding
            .filter(_ -> live.isEmpty())
            .map(found -> found.id() + "  " + found.title())
            .orElse(live.isPresent() ? bench.recipe().title() : "");
    Look look = bench.look;
    return new Scenery(
        bench.open.get().orElseThrow(),
        work.marking(),
        moment.map(Replay.Moment::frame).or(() -> finding.map(Finding::frame)),
        title + moment.map(at -> "\niteration " + at.iteration()).orElse(""),
        shown.stream().filter(_ -> slot > 0).findFirst().map(Finding::labels),
        finding
            .map(found -> bench.study.get().references(found, bench.open.get().orElseThrow()))
            .orElse(List.of()),
        (live.isPresent() ? bench.maps.of(live.get().frame()) : finding.flatMap(bench.maps::of))
            .filter(_ -> look.blend(Layer.MAP).visible()),
        look.layers.get(),
        look.channel.get(),
        look.contrast());
  }

  boolean shows(Layer layer) {
    return Objects.requireNonNull(layers.get(layer)).visible();
  }

  /** Returns the name of what the result is shown to differ from, if it is. */
  Optional<String> differenceFrom() {
    return reference()
        .filter(_ -> frame.isPresent() && shows(Layer.DIFFERENCE))
        .map(_ -> open.truth().isPresent() ? "the truth" : "the first");
  }

  Picture paint(Viewport view, double pixelsPerPoint) {
    List<float[]> channels =
        (channel == Look.COLOUR ? IntStream.range(0, 3) : IntStream.of(channel))
            .mapToObj(c -> open.image().channel(c).values())
            .toList();
    return new SlicePainter(view.magnified(pixelsPerPoint), (int) Math.round(1.5 * pixelsPerPoint))
        .paint(channels, contrast, tints(), BACKDROP);
  }

  private List<Tint> tints() {
    List<Tint> tints = new ArrayList<>();
    map.ifPresent(
        shown -> tints.add(Tint.heat(shown.map(), shown.range(), open.grid(), opacity(Layer.MAP))));
    Optional<Tint.Keys> result = frame.map(shown -> shown.labels()::get);
    boolean bare = map.isPresent() || differenceFrom().isPresent();
    result
        .filter(_ -> shows(Layer.RESULT))
        .ifPresent(keys ->
            tints.add(
                new Tint(
                    keys,
                    bare ? _ -> 0xFFFFFF : open::colour,
                    bare ? 0 : opacity(Layer.RESULT),
                    Tint.Outline.SOLID)));
    differenceFrom()
        .ifPresent(_ ->
            tints.add(
                Tint.difference(
                    result.orElseThrow(), reference().orElseThrow(), opacity(Layer.DIFFERENCE))));
    open.truth()
        .filter(_ -> shows(Layer.TRUTH))
        .ifPresent(truth ->
            tints.add(
                new Tint(
                    joined(truth, true),
                    _ -> LabelColours.TRUTH,
                    opacity(Layer.TRUTH),
                    Tint.Outline.DASHED)));
    if (shows(Layer.SEEDS)) {
      Stream.of(marking.start())
          .filter(start -> !start.isEmpty())
          .forEach(start ->
              tints.add(
                  new Tint(
                      start::get, open::colour, opacity(Layer.SEEDS) / 6, Tint.Outline.DASHED)));
      Stream.of(marking.seeds())
          .filter(seeds -> !seeds.isEmpty())
          .forEach(seeds ->
              tints.add(
                  new Tint(seeds::get, open::colour, opacity(Layer.SEEDS), Tint.Outline.NONE)));
    }
    return tints;
  }

  private double opacity(Layer layer) {
    return Objects.requireNonNull(layers.get(layer)).opacity();
  }

  private Optional<Tint.Keys> reference() {
    return open.truth()
        .map(truth -> joined(truth, false))
        .or(() -> rival.map(labels -> labels::get));
  }

  /** Gives the truth's labels the values of the result's objects; the others stay, or become 0. */
  private Tint.Keys joined(SparseLabels truth, boolean keepOthers) {
    int[] values = new int[truth.isEmpty() ? 1 : truth.counts().lastKey() + 1];
    truth.counts().keySet().forEach(label -> values[label] = keepOthers ? label : 0);
    references.forEach(target ->
        truth.counts().keySet().stream()
            .filter(target.test()::test)
            .forEach(label -> values[label] = target.value()));
    return (x, y, z) -> values[truth.get(x, y, z)];
  }
}
