package org.isofront.image;

/** The unit of a grid's lengths: pixels where a file gives no spacing. */
public enum Unit {
  MILLIMETRE("mm"),
  PIXEL("px");

  private final String symbol;

  Unit(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }
}
