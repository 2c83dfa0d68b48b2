package org.isofront.format.nifti;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.isofront.image.InputException;

/** The names of a header file and of the file that holds its voxels. */
final class Pair {
  private static final Pattern NAME = Pattern.compile("(?is)(.*)\\.(hdr|img)(\\.gz)?");

  private Pair() {}

  static boolean includes(Path file) {
    return NAME.matcher(file.getFileName().toString()).matches();
  }

  /** Finds the "hdr" or the "img" of a pair, gzipped or not, in either case. */
  static Optional<Path> find(Path file, String part) {
    String stem = NAME.matcher(file.getFileName().toString()).replaceFirst("$1");
    return Stream.of(part, part + ".gz")
        .flatMap(ending -> Stream.of(ending, ending.toUpperCase(Locale.ROOT)))
        .map(ending -> file.resolveSibling(stem + "." + ending))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  static Path require(Path file, String part) {
    return find(file, part)
        .orElseThrow(() ->
            new InputException(
                "the ."
                    + part
                    + " file of this pair is missing; keep both in one folder, under one name"));
  }
}
