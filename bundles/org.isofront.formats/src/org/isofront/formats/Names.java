package org.isofront.formats;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;

/** File names and signatures. */
public final class Names {
  private Names() {}

  /** Returns whether a file's name has an ending, in any case. */
  public static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** Returns the file beside another whose name differs in its last extension. */
  public static Path withExtension(Path file, String extension) {
    return file.resolveSibling(
        file.getFileName().toString().replaceFirst("\\.[^.]*$", "") + extension);
  }

  /** Returns whether bytes, from an offset on, spell a signature in ISO 8859-1. */
  public static boolean spells(byte[] head, int offset, String signature) {
    return head.length >= offset + signature.length()
        && new String(head, offset, signature.length(), StandardCharsets.ISO_8859_1)
            .equals(signature);
  }
}
