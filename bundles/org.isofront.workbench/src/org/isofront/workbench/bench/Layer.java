package org.isofront.workbench.bench;

/** What can lie over the image. */
public enum Layer {
  RESULT("Result", 0.3, true),
  TRUTH("Truth", 0, true),
  DIFFERENCE("Difference", 0.7, false),
  SEEDS("Seeds", 0.85, true),
  MAP("Map", 0.6, true);

  private final String title;
  private final double opacity;
  private final boolean visible;

  Layer(String title, double opacity, boolean visible) {
    this.title = title;
    this.opacity = opacity;
    this.visible = visible;
  }

  public String title() {
    return title;
  }

  Look.Blend blend() {
    return new Look.Blend(visible, opacity);
  }
}
