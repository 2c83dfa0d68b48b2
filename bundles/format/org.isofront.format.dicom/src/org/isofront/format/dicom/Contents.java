package org.isofront.format.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.format.Failures;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Series;
import org.isofront.formats.Words;
import org.isofront.image.InputException;
import org.isofront.numerics.Parallel;

/**
 * The volumes that some files hold: one for each series, or more where its frames differ in size or
 * orientation.
 */
record Contents(Map<Series, List<Slice>> volumes) {
  private static final int MOST_LISTED = 30;

  /**
   * Reads the headers in and below a folder. What is not a DICOM image is passed over, but a
   * damaged one is not.
   */
  static Contents ofFolder(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    collect(folder, Limits.MAX_FOLDER_DEPTH, new HashSet<>(), files);
    return of(withoutCopies(Parallel.map(files.size(), i -> slices(files.get(i)))));
  }

  private static void collect(Path folder, int depth, Set<Path> seen, List<Path> files)
      throws IOException {
    if (depth == 0 || !seen.add(folder.toRealPath())) {
      return;
    }
    for (Path entry : Folders.visible(folder)) {
      if (Files.isRegularFile(entry)) {
        files.add(entry);
      } else if (Files.isDirectory(entry) && Files.isReadable(entry)) {
        collect(entry, depth - 1, seen, files);
      }
      if (files.size() + seen.size() > Folders.MAX_ENTRIES) {
        throw new InputException(
            "the folder has more entries than the limit of 1,000,000; name the folder of one series");
      }
    }
  }

  static List<Slice> slices(Path file) {
    return Failures.naming(
        file,
        () -> {
          Optional<Instance> instance = Instance.read(file);
          return instance.isPresent() ? Slice.of(instance.get()) : List.of();
        });
  }

  /** A file that repeats another byte for byte is no second time point. */
  private static List<Slice> withoutCopies(List<List<Slice>> files) throws IOException {
    Map<Map<Tag, ByteBuffer>, Path> seen = new HashMap<>();
    List<Slice> slices = new ArrayList<>();
    for (List<Slice> file : files) {
      if (!file.isEmpty()) {
        Path own = file.getFirst().instance().file();
        Path alike = seen.putIfAbsent(file.getFirst().attributes().values(), own);
        if (alike == null || Files.mismatch(alike, own) >= 0) {
          slices.addAll(file);
        }
      }
    }
    return slices;
  }

  static Contents of(List<Slice> slices) {
    Map<List<String>, List<Slice>> bySeries =
        slices.stream()
            .collect(
                Collectors.groupingBy(
                    slice ->
                        List.of(
                            slice.attributes().text(Tag.SERIES_UID),
                            slice.attributes().text(Tag.SERIES_NUMBER)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    Map<Long, List<List<Slice>>> byNumber =
        bySeries.values().stream()
            .flatMap(series -> stacks(series).stream())
            .collect(
                Collectors.groupingBy(
                    stack -> (long) stack.getFirst().attributes().rank(Tag.SERIES_NUMBER),
                    TreeMap::new,
                    Collectors.toList()));
    Map<Series, List<Slice>> volumes = new LinkedHashMap<>();
    byNumber.forEach((number, stacks) -> {
      for (int i = 0; i < stacks.size(); i++) {
        volumes.put(
            new Series(number + (stacks.size() > 1 ? "." + (i + 1) : ""), describe(stacks.get(i))),
            stacks.get(i));
      }
    });
    return new Contents(volumes);
  }

  /** Some scanners put the localizer on which a series was planned into it. */
  private static List<List<Slice>> stacks(List<Slice> series) {
    List<Slice> planned =
        series.stream()
            .filter(slice -> !slice.attributes().text(Tag.IMAGE_TYPE).contains("LOCALIZER"))
            .toList();
    List<List<Slice>> stacks = new ArrayList<>();
    for (Slice slice : planned.isEmpty() ? series : planned) {
      stacks.reversed().stream()
          .filter(stack -> stack.getFirst().stacksWith(slice))
          .findFirst()
          .ifPresentOrElse(
              stack -> stack.add(slice), () -> stacks.add(new ArrayList<>(List.of(slice))));
      if (stacks.size() > Limits.MAX_CHANNELS) {
        throw Limits.over("the number of orientations in a series", "4,096");
      }
    }
    return stacks;
  }

  private static String describe(List<Slice> slices) {
    Slice first = slices.getFirst();
    String protocol =
        Words.printable(
            (first.attributes().text(Tag.MODALITY)
                    + " "
                    + first.attributes().text(Tag.SERIES_DESCRIPTION))
                .strip());
    return (protocol.isEmpty() ? "" : protocol.substring(0, Math.min(protocol.length(), 80)) + ", ")
        + slices.size()
        + (slices.size() == 1 ? " image of " : " images of ")
        + first.format().columns()
        + " x "
        + first.format().rows();
  }

  /** Returns the only volume, or the one with a given number, UID or description. */
  List<Slice> choose(Optional<String> wanted) {
    List<Series> matching =
        volumes.entrySet().stream()
            .filter(volume ->
                wanted.isEmpty()
                    || matches(
                        volume.getKey(), volume.getValue().getFirst().attributes(), wanted.get()))
            .map(Map.Entry::getKey)
            .toList();
    if (matching.size() != 1) {
      String cause =
          matching.isEmpty()
              ? "it has no series " + Words.quote(wanted.orElse(""))
              : "it holds " + matching.size() + " series";
      throw new InputException(
          cause
              + "; choose one by its number with --series: "
              + (matching.isEmpty() ? volumes.keySet() : matching)
                  .stream()
                      .limit(MOST_LISTED)
                      .map(Series::toString)
                      .collect(Collectors.joining("; "))
              + (matching.size() > MOST_LISTED ? "; …" : ""));
    }
    return Objects.requireNonNull(volumes.get(matching.getFirst()));
  }

  private static boolean matches(Series series, Attributes attributes, String wanted) {
    return Stream.of(
            series.id(),
            series.id().split("\\.")[0],
            attributes.text(Tag.SERIES_UID),
            attributes.text(Tag.SERIES_DESCRIPTION))
        .anyMatch(wanted::equalsIgnoreCase);
  }
}
