package org.isofront.codec.jpeg;

/** Decodes one component's data units in a scan: blocks, or in a lossless one single samples. */
interface UnitDecoder {
  /** Decodes the unit at a column and row of units. */
  void decode(Bits bits, int column, int row);

  /** Forgets earlier units, as a restart marker demands. */
  void restart();

  /** Ends the scan. */
  default void finish() {}
}
