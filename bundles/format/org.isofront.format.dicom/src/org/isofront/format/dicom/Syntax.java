package org.isofront.format.dicom;

import java.nio.ByteOrder;
import org.isofront.formats.Words;

/**
 * A transfer syntax: how elements are written, and how pixels are compressed (PS3.5, section 10 and
 * annex A).
 */
record Syntax(boolean explicit, ByteOrder order, boolean deflated, String encoding) {
  static final String NATIVE = "native";
  static final String RLE = "rle";
  static final Syntax IMPLICIT = new Syntax(false, ByteOrder.LITTLE_ENDIAN, false, NATIVE);
  static final Syntax EXPLICIT = new Syntax(true, ByteOrder.LITTLE_ENDIAN, false, NATIVE);
  static final Syntax BIG_ENDIAN = new Syntax(true, ByteOrder.BIG_ENDIAN, false, NATIVE);

  private static final String ROOT = "1.2.840.10008.1.2";

  /** An unknown syntax names its own encoding, for which a codec may be installed. */
  static Syntax of(String uid) {
    return switch (uid.startsWith(ROOT) ? uid.substring(ROOT.length()) : uid) {
      case "" -> IMPLICIT;
      case ".1" -> EXPLICIT;
      case ".2" -> BIG_ENDIAN;
      case ".1.99" -> new Syntax(true, ByteOrder.LITTLE_ENDIAN, true, NATIVE);
      default -> new Syntax(true, ByteOrder.LITTLE_ENDIAN, false, encoding(uid));
    };
  }

  private static String encoding(String uid) {
    return switch (uid.replace(ROOT, "")) {
      case ".5" -> RLE;
      case ".4.50", ".4.51", ".4.57", ".4.70" -> "jpeg";
      case ".4.80", ".4.81" -> "jpeg-ls";
      case ".4.90", ".4.91" -> "jpeg-2000";
      default -> "transfer syntax " + Words.quote(uid);
    };
  }

  /**
   * Returns this syntax as a data set's first element shows it, since some files tell the wrong one
   * or none.
   */
  Syntax seeing(byte[] element) {
    boolean big = element[0] == 0 && element[1] != 0;
    return new Syntax(
        hasRepresentation(element), big ? ByteOrder.BIG_ENDIAN : order, deflated, encoding);
  }

  /** Returns whether an element's tag is followed by two capitals. */
  static boolean hasRepresentation(byte[] element) {
    return element[4] >= 'A' && element[4] <= 'Z' && element[5] >= 'A' && element[5] <= 'Z';
  }
}
