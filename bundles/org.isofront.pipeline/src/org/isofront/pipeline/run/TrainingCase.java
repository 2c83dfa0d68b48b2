package org.isofront.pipeline.run;

import java.util.function.Supplier;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;

/**
 * A labelled case. It is read when needed, perhaps several times, so that a training set need not
 * fit in memory.
 */
public record TrainingCase(String name, Supplier<Image> image, Supplier<Labelling> labels) {
  public static TrainingCase of(String name, Image image, LabelMap truth) {
    return new TrainingCase(name, () -> image, () -> Labelling.truth(truth));
  }
}
