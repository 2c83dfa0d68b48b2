package org.isofront.api;

/** Something that one stage needs, and that another stage or the image offers. */
public enum Trait {
  FEATURES("features"),
  CLASSIFIER("a classifier"),
  EVIDENCE("the log-odds of a classifier or a field"),
  ENERGY("a field"),
  NON_NEGATIVE_COUPLINGS("a field whose couplings are never negative"),
  START("a start"),
  FRONT("a deformable model"),
  INTERIOR("a model with an interior"),
  TOPOLOGY_CHANGES("a model whose front can split and merge"),
  INTENSITY_REGIONS("a model that compares regions by their intensities"),
  OWN_SAMPLES("a model that chooses the samples from which it learns again"),
  NEW_REGIONS("a model that looks for regions without a seed all over the image"),
  PLANAR_IMAGE("a 2D image");

  private final String phrase;

  Trait(String phrase) {
    this.phrase = phrase;
  }

  /** Returns the words that complete "it needs …". */
  public String phrase() {
    return phrase;
  }
}
