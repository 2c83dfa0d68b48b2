package org.isofront.pipeline.run;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Compatibility;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.round.Cascade;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Shelf;
import org.isofront.pipeline.round.Watch;
import org.isofront.pipeline.round.Workspace;
import org.isofront.pipeline.seeding.SeededRun;
import org.isofront.pipeline.training.FromTraining;
import org.isofront.pipeline.training.Trainer;
import org.isofront.pipeline.training.TrainingSet;

/**
 * Trains pipelines and segments with them. Several threads may use one runner. A run that is
 * cancelled, or that loses one of its services, ends with a {@link CancellationException} that
 * gives the reason; bad input ends it with an {@link InputException}.
 */
public final class Runner {
  private final Catalogue catalogue;
  private final Memo memo;

  public Runner(Catalogue catalogue) {
    this(catalogue, Memo.NONE);
  }

  public Runner(Catalogue catalogue, Memo memo) {
    this.catalogue = catalogue;
    this.memo = memo;
  }

  /**
   * Learns from labelled cases.
   *
   * @param targets the objects; with none, each label that is found is one
   */
  public Trained train(
      Pipeline pipeline, List<TrainingCase> cases, List<Target> targets, Observer observer) {
    new Compatibility(catalogue).check(pipeline, 2);
    TrainingSet set = TrainingSet.survey(cases, targets, observer);
    List<Chain> chains = bind(pipeline, set.dimensions());
    List<Trained.Subject> subjects =
        set.targets().stream()
            .map(target ->
                new Trained.Subject(
                    target,
                    new Trainer(chains, set, watch(chains, observer, target))
                        .train(memo.scope(() -> List.of(List.copyOf(cases), target)))))
            .toList();
    return new Trained(
        pipeline, versions(chains), set.channels(), set.dimensions(), set.unit(), subjects);
  }

  /** Segments without training: from seeds, from first masks, or from the image alone. */
  public Result segment(Pipeline pipeline, Request request, Observer observer) {
    Workspace space = new Workspace(request.image());
    List<Chain> chains = bind(pipeline, space.whole().dimensions());
    List<Target> seeded = request.seeds().map(Labelling::targets).orElse(List.of());
    List<Target> first =
        request.init().map(init -> Labelling.truth(init).targets()).orElse(List.of());
    if (request.init().isPresent() && first.isEmpty() && request.curves().isEmpty()) {
      throw new InputException("the first mask is empty; draw where the front should start");
    }
    Request consistent =
        seeded.size() == 1 && first.size() == 1
            ? request.withInit(
                LabelMap.of(
                    first.getFirst().in(request.init().orElseThrow()), seeded.getFirst().value()))
            : request;
    Scope input = scope(consistent);
    Claims claims = new Claims(consistent);
    for (Target target :
        Stream.of(seeded, first)
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of(Target.of(1)))) {
      if (!claims.divided()) {
        claims.add(
            target,
            new SeededRun(chains, space, consistent, watch(chains, observer, target))
                .run(input.and(target)));
      }
    }
    return new Result(request.image().grid(), claims.settle(target -> target), versions(chains));
  }

  /**
   * Segments with a trained pipeline. Seeds, if there are any, are obeyed; with one object, seeds
   * of any value are its own.
   */
  public Result segment(Trained trained, Request request, Observer observer) {
    Workspace space = new Workspace(request.image());
    trained.check(request.image());
    List<Chain> chains = bind(trained.pipeline(), trained.dimensions());
    if (request.seeds().isEmpty() && chains.getFirst().spreadsSeeds()) {
      throw new InputException(
          "this pipeline spreads seeds, even when trained; mark the object with --seeds, or train the preset \"trained\"");
    }
    UnaryOperator<Target> inSeeds =
        target ->
            trained.subjects().size() == 1
                ? new Target(target.name(), target.value(), List.of())
                : target;
    Scope input = scope(request);
    // Among several objects, a region of interest does not say which of them it holds.
    Grid preferred =
        trained.subjects().size() == 1
            ? request.image().grid().crop(request.region())
            : request.image().grid();
    Claims claims = new Claims(request);
    for (Trained.Subject subject : trained.subjects()) {
      Watch watch = watch(chains, observer, inSeeds.apply(subject.target()));
      FromTraining teacher =
          new FromTraining(
              chains,
              subject.rounds().stream().map(Learned::of).toList(),
              request.seeds().isPresent(),
              preferred,
              watch);
      claims.add(
          subject.target(),
          new Cascade(chains, space, request, watch)
              .run(
                  request.image().grid().bounds(),
                  teacher,
                  input.and(subject.target()).and(trained.subjects().size())));
    }
    return new Result(request.image().grid(), claims.settle(inSeeds), versions(chains));
  }

  private List<Chain> bind(Pipeline pipeline, int dimensions) {
    new Compatibility(catalogue).check(pipeline, dimensions);
    return pipeline.rounds().stream()
        .map(round -> new Chain(round, catalogue, file -> new ImageFiles(catalogue).read(file)))
        .toList();
  }

  private Scope scope(Request request) {
    return memo.scope(() ->
        List.of(
            request.image(),
            request.region(),
            request.curves(),
            request.init().map(Shelf::digest),
            request
                .seeds()
                .map(seeds ->
                    List.of(Shelf.digest(seeds.map()), seeds.background(), seeds.unmarked()))));
  }

  private static Watch watch(List<Chain> chains, Observer observer, Target target) {
    return new Watch(
        observer,
        chains.stream().flatMap(chain -> chain.entries().stream()).distinct().toList(),
        target);
  }

  private static Map<String, String> versions(List<Chain> chains) {
    Map<String, String> versions = new TreeMap<>();
    chains.forEach(chain ->
        chain
            .entries()
            .forEach(entry -> versions.put(entry.kind().id() + "/" + entry.id(), entry.version())));
    return Collections.unmodifiableMap(versions);
  }
}
