package org.isofront.pipeline.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.image.Image;
import org.isofront.image.InputException;

/** A file or folder, with the series that is chosen in it. */
record Source(Path path, Optional<String> series) {
  /** Deals the chosen series out to the folders among some paths. */
  static List<Source> of(List<Path> paths, List<String> series) {
    long folders = paths.stream().filter(Files::isDirectory).count();
    if (series.size() > 1 && folders > 1 && folders != series.size()) {
      throw new InputException(
          series.size()
              + " series are chosen for "
              + folders
              + " folders; give --series once, or once for each folder");
    }
    List<Source> sources = new ArrayList<>();
    int folder = 0;
    for (Path path : paths) {
      if (series.isEmpty() || !Files.isDirectory(path)) {
        sources.add(new Source(path, Optional.empty()));
      } else if (folders == series.size()) {
        sources.add(new Source(path, Optional.of(series.get(folder++))));
      } else {
        series.forEach(id -> sources.add(new Source(path, Optional.of(id))));
      }
    }
    return sources;
  }

  String name() {
    return Formats.name(path) + series.map(id -> " series " + id).orElse("");
  }

  /** Names an image's channels after this source. */
  Stream<Image.Channel> named(Image image) {
    return image.channels().stream()
        .map(channel ->
            new Image.Channel(
                image.channelCount() == 1 ? name() : name() + " " + channel.name(),
                channel.values()));
  }
}
