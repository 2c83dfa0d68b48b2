package org.isofront.pipeline.io;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;

/** A folder of numbered slices, as one volume. */
final class SliceStack {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private SliceStack() {}

  /**
   * Lists the slices in natural order: the image files whose names differ only in their numbers. A
   * lone file with another name is passed over.
   */
  static List<Path> slices(Path folder, Formats formats) throws IOException {
    Map<String, List<Path>> families = new LinkedHashMap<>();
    for (Path file : Folders.visible(folder)) {
      if (formats.isImage(file)) {
        families
            .computeIfAbsent(
                NUMBER.matcher(formats.stem(file)).replaceAll("#").toLowerCase(Locale.ROOT),
                _ -> new ArrayList<>())
            .add(file);
      }
    }
    if (families.isEmpty()) {
      throw new InputException(
          "the folder holds no images; name an image file, a DICOM folder or a folder of numbered slices");
    }
    List<List<Path>> runs =
        families.values().stream()
            .filter(family -> families.size() == 1 || family.size() > 1)
            .toList();
    if (runs.size() != 1) {
      throw notOneRun(
          "their names follow several patterns, such as "
              + families.keySet().stream().limit(2).collect(Collectors.joining(" and ")));
    }
    checkSteps(runs.getFirst(), formats);
    return runs.getFirst();
  }

  /** One number must rise by equal steps while the others stay. */
  private static void checkSteps(List<Path> files, Formats formats) {
    List<List<BigInteger>> numbers =
        files.stream()
            .map(file ->
                NUMBER
                    .matcher(formats.stem(file))
                    .results()
                    .map(match -> new BigInteger(match.group()))
                    .toList())
            .toList();
    List<List<BigInteger>> steps =
        IntStream.range(1, files.size())
            .mapToObj(z ->
                IntStream.range(0, numbers.get(z).size())
                    .mapToObj(n -> numbers.get(z).get(n).subtract(numbers.get(z - 1).get(n)))
                    .filter(step -> step.signum() != 0)
                    .toList())
            .toList();
    Optional<BigInteger> least =
        steps.stream().flatMap(List::stream).map(BigInteger::abs).min(Comparator.naturalOrder());
    for (int z = 0; z < steps.size(); z++) {
      if (steps.get(z).isEmpty()
          || !steps.get(z).stream().allMatch(step -> least.equals(Optional.of(step)))) {
        throw notOneRun(
            Formats.name(files.get(z))
                + " is followed by "
                + Formats.name(files.get(z + 1))
                + ", so a slice is missing or doubled");
      }
    }
  }

  private static InputException notOneRun(String cause) {
    return new InputException(
        "the folder's images are not one run of numbered slices: "
            + cause
            + "; complete the run, or take them as separate cases with --each");
  }

  /** Refuses a volume among slices at once, before a whole folder of them is read. */
  static Image flat(Image slice, List<Path> files, int z) {
    if (files.size() > 1 && slice.grid().nz() > 1) {
      throw notOneRun(Formats.name(files.get(z)) + " is a volume");
    }
    return slice;
  }

  /**
   * Stacks slices, which must be alike. Their distance is the thickness that the first one tells,
   * else one.
   */
  static Image stack(List<Path> files, List<Image> slices) {
    Image first = slices.getFirst();
    if (slices.size() == 1) {
      return first;
    }
    Grid plane = first.grid();
    for (int z = 0; z < slices.size(); z++) {
      Image slice = slices.get(z);
      if (!slice.grid().bounds().equals(new Box(0, 0, 0, plane.nx(), plane.ny(), 1))
          || slice.channelCount() != first.channelCount()) {
        throw notOneRun(
            Formats.name(files.get(z))
                + " has "
                + slice.grid().sizeText()
                + " voxels in "
                + slice.channelCount()
                + " channels");
      }
    }
    Limits.check(plane.nx(), plane.ny(), slices.size(), first.channelCount());
    Grid grid =
        new Grid(
            plane.nx(),
            plane.ny(),
            slices.size(),
            plane.spacing(),
            plane.origin(),
            plane.direction(),
            plane.unit());
    return new Image(
        grid,
        IntStream.range(0, first.channelCount())
            .mapToObj(c -> {
              float[] values = new float[grid.voxelCount()];
              for (int z = 0; z < slices.size(); z++) {
                System.arraycopy(
                    slices.get(z).channel(c).values(),
                    0,
                    values,
                    z * plane.voxelCount(),
                    plane.voxelCount());
              }
              return new Image.Channel(first.channels().get(c).name(), values);
            })
            .toList());
  }
}
