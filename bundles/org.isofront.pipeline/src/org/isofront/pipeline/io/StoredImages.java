package org.isofront.pipeline.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.format.Failures;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.api.format.WholeLabels;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;

/** Reads a file or a folder as it is stored. */
record StoredImages(Formats formats, Reading reading) {
  Image read(Path path) {
    return Failures.naming(
        path,
        () ->
            Files.isDirectory(path) ? readFolder(path) : formats.reader(path).read(path, reading));
  }

  private Image readFolder(Path folder) throws IOException {
    Optional<Image> series = readSeries(folder);
    if (series.isPresent()) {
      return series.get();
    }
    List<Path> slices = SliceStack.slices(folder, formats);
    return SliceStack.stack(
        slices, Parallel.map(slices.size(), z -> SliceStack.flat(read(slices.get(z)), slices, z)));
  }

  private Optional<Image> readSeries(Path folder) throws IOException {
    for (ImageFormat format : formats.all()) {
      Optional<Image> series = format.readFolder(folder, reading);
      if (series.isPresent()) {
        return series;
      }
    }
    return Optional.empty();
  }

  LabelMap readLabels(Path path) {
    return Failures.naming(
        path,
        () -> {
          if (Files.isDirectory(path)) {
            return readFolderOfLabels(path);
          }
          ImageFormat format = formats.reader(path);
          Optional<LabelMap> own = format.readLabels(path, reading);
          return own.isPresent()
              ? own.get()
              : LabelValues.of(format.read(path, reading), format.isLossy());
        });
  }

  private LabelMap readFolderOfLabels(Path folder) throws IOException {
    Optional<Image> series = readSeries(folder);
    if (series.isPresent()) {
      return LabelValues.of(series.get(), false);
    }
    List<Path> files = SliceStack.slices(folder, formats);
    List<LabelMap> slices = Parallel.map(files.size(), z -> readLabels(files.get(z)));
    Image stack =
        SliceStack.stack(
            files,
            slices.stream()
                .map(slice -> Image.of(ScalarMap.of(slice.grid(), slice::get)))
                .toList());
    Map<Integer, LabelMap.Style> styles = new HashMap<>();
    slices.forEach(slice -> styles.putAll(slice.styles()));
    return new LabelMap(stack.grid(), WholeLabels.of(stack.channel(0)).labels(), styles);
  }
}
