package org.isofront.pipeline.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.image.InputException;

/** Cases with labels: a folder with images/ and labels/, or with imagesTr/ and labelsTr/. */
public record Dataset(Path folder, List<Entry> entries) {
  /** A case and the file of its labels. */
  public record Entry(Case scan, Path labels) {
    public String name() {
      return scan.name();
    }
  }

  public Dataset {
    entries = List.copyOf(entries);
  }

  /** Returns whether a folder is laid out as a data set. */
  public static boolean isAt(Path folder) {
    return suffix(folder).isPresent();
  }

  /** Pairs every case with its labels, and refuses a case that has none. */
  public static Dataset at(Path folder, ImageFiles files) {
    String suffix =
        suffix(folder)
            .orElseThrow(() ->
                new InputException(
                    folder
                        + (Files.exists(folder) ? " is not a data set" : " does not exist")
                        + "; name a folder that holds images/ and labels/, or imagesTr/ and labelsTr/"));
    Cases images = Cases.in(folder.resolve("images" + suffix), files);
    Cases labels = Cases.in(folder.resolve("labels" + suffix), files);
    return new Dataset(
        folder,
        images.all().stream().map(scan -> new Entry(scan, labels.fileFor(scan.name()))).toList());
  }

  private static Optional<String> suffix(Path folder) {
    return Stream.of("", "Tr")
        .filter(suffix ->
            Files.isDirectory(folder.resolve("images" + suffix))
                && Files.isDirectory(folder.resolve("labels" + suffix)))
        .findFirst();
  }
}
