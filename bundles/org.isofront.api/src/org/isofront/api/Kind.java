package org.isofront.api;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.DirectClassifier;
import org.isofront.api.classifier.PatchClassifier;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.field.Inference;
import org.isofront.api.field.RandomField;
import org.isofront.api.format.Codec;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.metric.Metric;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Start;
import org.isofront.api.runner.BatchRunner;

/** The kinds of service, each with the interfaces that its services implement. */
public enum Kind {
  FEATURE(FeatureExtractor.class),
  CLASSIFIER(Classifier.class, DirectClassifier.class, PatchClassifier.class),
  FIELD(RandomField.class),
  INFERENCE(Inference.class),
  START(Start.class),
  MODEL(DeformableModel.class),
  PRIOR(Prior.class),
  METRIC(Metric.class),
  FORMAT(ImageFormat.class),
  CODEC(Codec.class),
  RUNNER(BatchRunner.class);

  private final List<Class<?>> interfaces;

  Kind(Class<?>... interfaces) {
    this.interfaces = List.of(interfaces);
  }

  /** Returns the kind of a service. */
  public static Optional<Kind> of(Object service) {
    return Arrays.stream(values())
        .filter(kind -> kind.interfaces.stream().anyMatch(type -> type.isInstance(service)))
        .findFirst();
  }

  public List<Class<?>> interfaces() {
    return interfaces;
  }

  /** Returns the name that users see, such as "model". */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns what every service of this kind offers. */
  public Set<Trait> offers() {
    return switch (this) {
      case FEATURE -> Set.of(Trait.FEATURES);
      case CLASSIFIER -> Set.of(Trait.CLASSIFIER, Trait.EVIDENCE);
      case FIELD -> Set.of(Trait.ENERGY, Trait.EVIDENCE);
      case START -> Set.of(Trait.START);
      case MODEL -> Set.of(Trait.FRONT);
      default -> Set.of();
    };
  }

  /** Returns what every service of this kind needs. */
  public Set<Trait> needs() {
    return switch (this) {
      case INFERENCE -> Set.of(Trait.ENERGY);
      case MODEL -> Set.of(Trait.START);
      case PRIOR -> Set.of(Trait.FRONT);
      default -> Set.of();
    };
  }
}
