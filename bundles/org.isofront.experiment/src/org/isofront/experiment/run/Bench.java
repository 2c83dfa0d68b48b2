package org.isofront.experiment.run;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.experiment.Protocol;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Memo;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.Trained;

/** One case, read once, on which runs make their masks. */
final class Bench {
  /** A timed run is first repeated this long, for the compiler to settle. */
  private static final double WARMING_SECONDS = 0.25;

  private final Catalogue catalogue;
  private final Protocol protocol;
  private final Store store;
  private final Memo memo;
  private final Supplier<Image> image;
  private final Supplier<LabelMap> truth;
  private final Hints hints;
  private final Map<String, Supplier<Energy>> fields = new HashMap<>();

  /** A mask, and how its making ended. */
  record Made(Mask mask, Outcome outcome) {}

  Bench(Member member, Catalogue catalogue, Protocol protocol, Store store, Memo memo) {
    this.catalogue = catalogue;
    this.protocol = protocol;
    this.store = store;
    this.memo = memo;
    ImageFiles files = new ImageFiles(catalogue);
    image = Lazy.of(() -> member.image(files));
    truth = Lazy.of(() -> member.truth(files, image.get().grid()));
    hints =
        new Hints(
            file -> files.readLabels(file, image.get().grid(), member.reading()), this::truth);
  }

  Mask truth(Target target) {
    return target.in(truth.get());
  }

  /** Returns the mask that a run has made before. */
  Mask stored(Run run) {
    return new Mask(
        image.get().grid(),
        new ImageFiles(catalogue)
            .readLabels(store.mask(run.key()))
            .mask(label -> label != 0)
            .inside());
  }

  Made make(Run run, Progress progress) {
    return switch (run.work()) {
      case Run.Import foreign ->
          new Made(
              foreign.label().in(hints.read(foreign.mask())),
              Outcome.unscored("imported", Map.of()));
      case Run.Segmenting work -> {
        Request request = hints.addTo(Request.of(image.get()), work, run.target());
        Function<Stopwatch, Result> pipeline = pipeline(work, request);
        if (work.recipe().solver().isEmpty()) {
          yield timed(progress, watch -> made(pipeline.apply(watch), request, watch));
        }
        Energy field =
            fields
                .computeIfAbsent(
                    work.key(),
                    _ -> Lazy.soft(() -> frozen(pipeline, new Stopwatch(progress, memo))))
                .get();
        FrozenField frozen = new FrozenField(field, protocol.firstLabels(), work.startSeed());
        yield timed(
            progress,
            watch -> frozen.solve(catalogue, work.recipe().solver().get(), request, watch));
      }
    };
  }

  private Function<Stopwatch, Result> pipeline(Run.Segmenting work, Request request) {
    Runner runner = new Runner(catalogue, work.recipe().solver().isEmpty() ? memo : Memo.NONE);
    if (work.training().isEmpty()) {
      return watch -> runner.segment(work.recipe().pipeline(), request, watch);
    }
    String key = work.training().get().key();
    Outcome training = store.find(key).orElseThrow();
    if (training.failed()) {
      throw new InputException("its training failed: " + training.error());
    }
    Trained trained = store.trained(key);
    return watch -> runner.segment(trained, request, watch);
  }

  private static Energy frozen(Function<Stopwatch, Result> pipeline, Stopwatch watch) {
    Result _ = pipeline.apply(watch);
    return watch.energy().orElseThrow();
  }

  private Made timed(Progress progress, Function<Stopwatch, Made> work) {
    Stopwatch warming = new Stopwatch(progress, memo);
    for (int pass = 0;
        protocol.timing() && (pass == 0 || warming.seconds() < WARMING_SECONDS);
        pass++) {
      Made _ = work.apply(warming);
    }
    return work.apply(new Stopwatch(progress, memo));
  }

  private Made made(Result result, Request request, Stopwatch watch) {
    Mask mask = Hints.object(result, request);
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put(Outcome.SECONDS, watch.seconds());
    figures.put("iterations", (double) result.iterations());
    if (protocol.timing()) {
      figures.putAll(watch.stages());
    }
    return new Made(mask, Outcome.unscored(result.status().text(), figures));
  }
}
