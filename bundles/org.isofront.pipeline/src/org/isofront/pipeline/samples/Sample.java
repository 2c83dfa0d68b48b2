package org.isofront.pipeline.samples;

import org.isofront.image.Image;
import org.isofront.image.LabelMap;

/** A generated scan, and the truth of its one object, which has the label 1. */
public record Sample(String name, Image image, LabelMap truth) {
  /** Returns strokes as a user might draw them: 1 in the object, and 2 around it. */
  public LabelMap seeds() {
    return Strokes.simulate(truth.mask(label -> label != 0), 0).map();
  }
}
