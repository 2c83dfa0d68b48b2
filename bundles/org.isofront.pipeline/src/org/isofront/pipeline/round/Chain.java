package org.isofront.pipeline.round;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.isofront.api.Kind;
import org.isofront.api.Settings;
import org.isofront.api.Trait;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.DirectClassifier;
import org.isofront.api.classifier.PatchClassifier;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.field.Inference;
import org.isofront.api.field.RandomField;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Start;
import org.isofront.image.Image;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.RoundSettings;

/** A round bound to the services that are installed. */
public final class Chain {
  private final Round round;
  private final RoundSettings settings;
  private final List<Step<Object>> steps;

  public Chain(Round round, Catalogue catalogue, Function<Path, Image> images) {
    this.round = round;
    settings = round.settings();
    steps =
        round.stages().stream()
            .map(stage -> {
              Entry entry = catalogue.require(stage.kind(), stage.name());
              return new Step<Object>(
                  stage,
                  entry,
                  entry.service(),
                  Settings.parse(
                      Settings.typeOf(entry.service()),
                      stage.parameters(),
                      file -> Optional.of(images.apply(Path.of(file)))));
            })
            .toList();
  }

  public RoundSettings settings() {
    return settings;
  }

  public List<Entry> entries() {
    return steps.stream().map(Step::entry).toList();
  }

  List<Step<FeatureExtractor<Record>>> features() {
    return steps(FeatureExtractor.class);
  }

  public Optional<Step<Classifier<Record>>> classifier() {
    return step(Classifier.class);
  }

  Optional<Step<DirectClassifier<Record>>> directClassifier() {
    return step(DirectClassifier.class);
  }

  public Optional<Step<PatchClassifier<Record>>> patchClassifier() {
    return step(PatchClassifier.class);
  }

  /**
   * Returns whether the classifier is too slow to be fitted more than once, as a network is. Then
   * no training case is held back from it, so its results on them look better than a new scan's
   * would, and no model can have it learn again.
   */
  public boolean fitsOnce() {
    return patchClassifier().isPresent();
  }

  public Optional<Step<RandomField<Record>>> field() {
    return step(RandomField.class);
  }

  Optional<Step<Inference<Record>>> inference() {
    return step(Inference.class);
  }

  Optional<Step<Start<Record>>> start() {
    return step(Start.class);
  }

  Optional<Step<DeformableModel<Record>>> model() {
    return step(DeformableModel.class);
  }

  public List<Step<Prior<Record>>> priors() {
    return steps(Prior.class);
  }

  public boolean modelOffers(Trait trait) {
    return model()
        .filter(step -> step.service().offers(step.settings()).contains(trait))
        .isPresent();
  }

  public boolean hasClassifier() {
    return !round.stages(Kind.CLASSIFIER).isEmpty();
  }

  boolean hasEvidence() {
    return hasClassifier() || field().isPresent();
  }

  /** Returns whether the evidence comes from labels: seeds, unless there was training. */
  public boolean needsLabels() {
    return directClassifier().isPresent() ? spreadsSeeds() : hasEvidence();
  }

  /** Returns whether the classifier works from the seeds at hand, whatever training there was. */
  public boolean spreadsSeeds() {
    return directClassifier().filter(step -> step.service().usesSeeds(step.settings())).isPresent();
  }

  /** Returns what the stages up to a kind are, for a {@link Scope}. */
  public Object key(Kind last) {
    return List.of(
        round.parameters(),
        steps.stream()
            .filter(step -> step.stage().kind().compareTo(last) <= 0)
            .map(step -> List.of(step.entry().registration(), step.stage().parameters()))
            .toList());
  }

  private <T> Optional<Step<T>> step(Class<? super T> type) {
    return this.<T>steps(type).stream().findFirst();
  }

  @SuppressWarnings("unchecked") // Each service is only ever given its own settings.
  private <T> List<Step<T>> steps(Class<? super T> type) {
    return steps.stream()
        .filter(step -> type.isInstance(step.service()))
        .map(step -> (Step<T>) step)
        .toList();
  }
}
