package org.isofront.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.image.InputException;

/**
 * The data files that a header names. They must be in or below its folder, as ordinary files or as
 * the links to such files that data managers leave.
 */
public final class Detached {
  private static final Pattern NUMBERED =
      Pattern.compile(
          "([^%]*%(?:0?[1-9])?d[^%]*?)\\s+(-?\\d{1,9})\\s+(-?\\d{1,9})(?:\\s+(-?\\d{1,9}))?(?:\\s+\\d)?");

  private Detached() {}

  public static boolean isList(String field) {
    return field.matches("(?i)LIST(\\s+\\dD?)?");
  }

  /**
   * Resolves a field that is one name, "LIST" before the given lines, or a pattern with its first
   * and last numbers and step.
   */
  public static List<Path> files(Path header, String field, List<String> listed)
      throws IOException {
    Matcher numbered = NUMBERED.matcher(field.length() < 4096 ? field : "");
    List<String> names =
        isList(field) ? listed : (numbered.matches() ? expand(numbered) : List.of(field));
    List<Path> files = new ArrayList<>();
    for (String name : names) {
      files.add(resolve(header, name));
    }
    return files;
  }

  private static List<String> expand(Matcher numbered) {
    int first = Integer.parseInt(numbered.group(2));
    int last = Integer.parseInt(numbered.group(3));
    int step = Integer.parseInt(Objects.requireNonNullElse(numbered.group(4), "1"));
    if (step == 0 || (last - first) / step >= Folders.MAX_ENTRIES) {
      throw Limits.over("the number of its data files", "1,000,000");
    }
    return IntStream.rangeClosed(0, (last - first) / step)
        .mapToObj(i -> String.format(Locale.ROOT, numbered.group(1), first + i * step))
        .toList();
  }

  private static Path resolve(Path header, String name) throws IOException {
    Path folder = header.toAbsolutePath().resolveSibling("");
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder.normalize()) && !file.startsWith(folder.toRealPath())) {
      throw new InputException(
          "its data file "
              + Words.quote(name)
              + " lies outside its folder; put the data beside the header, and name it so there");
    }
    if (!Files.isRegularFile(folder.resolve(name))) {
      throw new InputException(
          "its data file "
              + Words.quote(name)
              + (Files.exists(file) ? " is not an ordinary file" : " is missing")
              + "; keep header and data together");
    }
    if (Files.size(folder.resolve(name)) == 0) {
      throw Limits.cutOff();
    }
    return folder.resolve(name);
  }
}
