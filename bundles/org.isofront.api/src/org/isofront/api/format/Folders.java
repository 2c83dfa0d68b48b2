package org.isofront.api.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.image.InputException;

/** The entries of folders, as a person sees them. */
public final class Folders {
  /** The most entries that a folder may have. */
  public static final int MAX_ENTRIES = 1_000_000;

  /** Orders names with their numbers by value, so that "slice2" comes before "slice10". */
  public static final Comparator<String> NATURAL =
      Comparator.comparing(Folders::padded).thenComparing(Comparator.naturalOrder());

  private static final Pattern DIGITS = Pattern.compile("0*(\\d+)");
  private static final Set<String> LITTER =
      Set.of("thumbs.db", "desktop.ini", "__macosx", "@eadir");

  private Folders() {}

  /**
   * Lists a folder's files and folders in natural order, without hidden ones, devices and pipes.
   */
  public static List<Path> visible(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> all = entries.limit(MAX_ENTRIES + 1).toList();
      if (all.size() > MAX_ENTRIES) {
        throw new InputException(
            "the folder has more entries than the limit of 1,000,000; split it");
      }
      Map<Path, String> keys =
          all.stream()
              .filter(Folders::isVisible)
              .collect(
                  Collectors.toMap(path -> path, path -> padded(path.getFileName().toString())));
      return keys.entrySet().stream()
          .sorted(
              Map.Entry.<Path, String>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  /** A broken link stays, so that it is reported where an image is wanted. */
  private static boolean isVisible(Path path) {
    String name = path.getFileName().toString();
    return !name.startsWith(".")
        && !LITTER.contains(name.toLowerCase(Locale.ROOT))
        && (Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path));
  }

  /** Puts its length before each number, so that the order of text is the order of values. */
  private static String padded(String name) {
    return DIGITS
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(number -> (1000 + number.group(1).length()) + number.group(1));
  }
}
