package org.isofront.format.dicom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Failures;
import org.isofront.api.format.Reading;
import org.isofront.formats.Layout;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Parallel;

/** Reads the pixels of a series straight into their places, file by file in parallel. */
final class Volume {
  private Volume() {}

  private record Place(Slice slice, int volume, int z) {}

  static Image read(List<Slice> slices, Reading reading) {
    Stack stack = Stack.of(slices);
    Grid grid = stack.grid();
    Evenness evenness = new Evenness(stack, grid);
    Optional<String> fault = evenness.fault();
    if (fault.isPresent() && !reading.evenSlices()) {
      throw new InputException(
          fault.get()
              + "; export the series again, or interpolate it onto a regular grid with --even-slices");
    }
    Image image = read(stack, grid, reading);
    return fault.isPresent() ? evenness.resample(image) : image;
  }

  private static Image read(Stack stack, Grid grid, Reading reading) {
    int each = stack.first().format().channels();
    Supplier<float[][]> channels =
        Lazy.of(() -> new float[stack.volumes() * each][grid.voxelCount()]);
    Map<Path, List<Place>> byFile = new TreeMap<>();
    for (int z = 0; z < grid.nz(); z++) {
      for (int volume = 0; volume < stack.volumes(); volume++) {
        Slice slice = stack.levels().get(z).get(volume);
        byFile
            .computeIfAbsent(slice.instance().file(), _ -> new ArrayList<>())
            .add(new Place(slice, volume, z));
      }
    }
    Function<Place, Target> target =
        place ->
            new Target(
                Arrays.copyOfRange(
                    channels.get(), place.volume() * each, (place.volume() + 1) * each),
                place.z() * grid.nx() * grid.ny());
    List<List<Place>> files = List.copyOf(byFile.values());
    Parallel.each(files.size(), file -> readFile(files.get(file), target, reading));
    return each == 3 && stack.volumes() == 1
        ? Colours.picture(grid, channels.get())
        : Layout.numbered(grid, channels.get());
  }

  /** A file's other frames, which belong to another stack, go to a scratch target. */
  private static void readFile(
      List<Place> places, Function<Place, Target> target, Reading reading) {
    Instance instance = places.getFirst().slice().instance();
    PixelFormat format = places.getFirst().slice().format();
    Map<Integer, Place> byFrame =
        places.stream().collect(Collectors.toMap(place -> place.slice().frame(), place -> place));
    IntFunction<Target> targets =
        frame ->
            Optional.ofNullable(byFrame.get(frame))
                .map(target)
                .orElseGet(() -> new Target(new float[format.channels()][format.pixels()], 0));
    Failures.naming(
        instance.file(),
        () -> {
          if (instance.isEncapsulated()) {
            CompressedFrames.read(instance, format, reading, targets);
          } else {
            NativeFrames.read(instance, format, targets);
          }
          places.forEach(
              place -> RealValues.convert(place.slice().attributes(), format, target.apply(place)));
          return places;
        });
  }
}
