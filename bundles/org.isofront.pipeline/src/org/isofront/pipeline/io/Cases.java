package org.isofront.pipeline.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.format.Failures;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.image.InputException;

/**
 * The cases in a folder. Each image file or folder of slices is one, except that NAME_0000,
 * NAME_0001, … are one together.
 */
public record Cases(Path folder, List<Case> all) {
  private static final Pattern CHANNEL = Pattern.compile("(?s)(.+)_(\\d{4})");

  public Cases {
    all = List.copyOf(all);
  }

  /** Finds the cases of a folder, in natural order; a folder without any is refused. */
  public static Cases in(Path folder, ImageFiles files) {
    Formats formats = files.formats();
    List<Path> images = Failures.naming(folder, () -> images(folder, formats));
    if (images.isEmpty()) {
      throw new InputException(
          folder + " holds no images; name the folder that has the image files");
    }
    Set<String> stems = images.stream().map(formats::stem).collect(Collectors.toSet());
    Map<String, List<Path>> byName =
        images.stream()
            .collect(
                Collectors.groupingBy(
                    file -> name(formats.stem(file), stems),
                    () -> new TreeMap<>(Folders.NATURAL),
                    Collectors.toList()));
    return new Cases(
        folder,
        byName.entrySet().stream()
            .map(named ->
                new Case(
                    named.getKey(),
                    named.getValue(),
                    problem(named.getKey(), named.getValue(), formats)))
            .toList());
  }

  /** Returns the case whose channels a user has listed; the first one names it. */
  public static Case of(List<Path> channels, ImageFiles files) {
    List<String> stems = channels.stream().map(files::stem).toList();
    return new Case(name(stems.getFirst(), Set.copyOf(stems)), channels);
  }

  private static List<Path> images(Path folder, Formats formats) throws IOException {
    List<Path> images = new ArrayList<>();
    for (Path entry : Folders.visible(folder)) {
      if (formats.isImage(entry) || holdsImages(entry, formats, Limits.MAX_FOLDER_DEPTH)) {
        images.add(entry);
      }
    }
    return images;
  }

  private static boolean holdsImages(Path folder, Formats formats, int depth) throws IOException {
    if (depth > 0 && Files.isDirectory(folder) && Files.isReadable(folder)) {
      for (Path entry : Folders.visible(folder)) {
        if (formats.isImage(entry) || holdsImages(entry, formats, depth - 1)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String name(String stem, Set<String> stems) {
    Matcher channel = CHANNEL.matcher(stem);
    return channel.matches() && stems.contains(channel.group(1) + "_0000")
        ? channel.group(1)
        : stem;
  }

  private static Optional<String> problem(String name, List<Path> files, Formats formats) {
    boolean numbered =
        IntStream.range(0, files.size())
            .allMatch(c ->
                formats.stem(files.get(c)).equals(name + String.format(Locale.ROOT, "_%04d", c)));
    return files.size() == 1 || numbered
        ? Optional.empty()
        : Optional.of(
            "the case "
                + name
                + " has the files "
                + listing(files)
                + "; keep one file, or number its channels _0000, _0001, … without a gap");
  }

  private static String listing(List<Path> files) {
    return files.stream().limit(6).map(Formats::name).collect(Collectors.joining(", "))
        + (files.size() > 6 ? ", …" : "");
  }

  public Optional<Case> find(String name) {
    return all.stream().filter(scan -> scan.name().equals(name)).findFirst();
  }

  /** Returns the one file, such as its labels or seeds, that this folder has for a case. */
  public Path fileFor(String name) {
    List<Path> files =
        find(name)
            .orElseThrow(() ->
                new InputException(
                    folder
                        + " has no file for the case "
                        + name
                        + "; give it the case's name, with any image format's extension"))
            .files();
    if (files.size() > 1) {
      throw new InputException(
          folder
              + " has several files for the case "
              + name
              + ": "
              + listing(files)
              + "; keep one");
    }
    return files.getFirst();
  }
}
