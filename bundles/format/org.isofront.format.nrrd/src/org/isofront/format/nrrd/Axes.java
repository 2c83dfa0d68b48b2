package org.isofront.format.nrrd;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;
import org.isofront.formats.SampleType;
import org.isofront.formats.Words;
import org.isofront.image.Grid;

/** Which of a file's axes lie in space; the others hold its channels. */
record Axes(long[] sizes, List<Integer> spatial, List<String> kinds) {
  private static final int MAX_DIMENSION = 16;
  private static final Set<String> SPATIAL_KINDS = Set.of("domain", "space", "???", "none");

  static Axes of(Header header) {
    long dimension = Words.whole(header.require("dimension"));
    long[] sizes = Words.of(header.require("sizes")).stream().mapToLong(Words::whole).toArray();
    if (sizes.length != dimension || dimension > MAX_DIMENSION) {
      throw Limits.damaged("it has " + sizes.length + " sizes for " + dimension + " dimensions");
    }
    List<String> kinds =
        perAxis(
            "kinds",
            header.find("kinds").map(text -> Words.of(text.toLowerCase(Locale.ROOT))),
            sizes.length,
            "domain");
    List<String> directions =
        perAxis(
            "space directions",
            header.find("space directions").map(Space::vectors),
            sizes.length,
            "");
    List<Integer> spatial =
        IntStream.range(0, sizes.length)
            .filter(axis ->
                directions.get(axis).isEmpty()
                    ? SPATIAL_KINDS.contains(kinds.get(axis))
                    : !Space.isNone(directions.get(axis)))
            .limit(3)
            .boxed()
            .toList();
    return new Axes(sizes, spatial, kinds);
  }

  private static List<String> perAxis(
      String field, Optional<List<String>> given, int dimension, String otherwise) {
    List<String> entries = given.orElse(Collections.nCopies(dimension, otherwise));
    if (entries.size() != dimension) {
      throw Limits.damaged(
          "its field '"
              + field
              + "' has "
              + entries.size()
              + " entries for "
              + dimension
              + " dimensions");
    }
    return entries;
  }

  Grid size() {
    return Limits.check(extent(0), extent(1), extent(2), channels());
  }

  private long extent(int axis) {
    return axis < spatial.size() ? sizes[spatial.get(axis)] : 1;
  }

  long channels() {
    return (long)
        channelAxes().mapToDouble(axis -> Math.max(0, sizes[axis])).reduce(1, (a, b) -> a * b);
  }

  private IntStream channelAxes() {
    return IntStream.range(0, sizes.length)
        .filter(axis -> !spatial.contains(axis) && sizes[axis] != 1);
  }

  /** Returns how many voxels of one channel lie together. */
  int run() {
    int[] runs =
        channelAxes()
            .map(channel ->
                (int)
                    spatial.stream()
                        .filter(axis -> axis < channel)
                        .mapToLong(axis -> sizes[axis])
                        .reduce(1, (a, b) -> a * b))
            .distinct()
            .toArray();
    if (runs.length > 1) {
      throw Limits.unsupported("having channels on both sides of a spatial axis");
    }
    return runs.length == 0 ? 1 : runs[0];
  }

  /** ITK calls the three bytes of a colour a vector. */
  boolean isColour(SampleType type) {
    Set<String> named = channelAxes().mapToObj(kinds::get).collect(Collectors.toSet());
    return (channels() == 3
            && (named.contains("rgb-color")
                || named.contains("3-color")
                || (named.contains("vector") && type == SampleType.UINT8)))
        || (channels() == 4 && named.contains("rgba-color"));
  }
}
