package org.isofront.pipeline.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.isofront.api.format.ImageFormat;
import org.isofront.image.InputException;

/** The formats installed at one moment, and the choice among them. */
record Formats(List<ImageFormat> all) {
  /** Returns the format of a file by its first bytes, else by its name. */
  Optional<ImageFormat> find(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(
          "this is not an ordinary file; name an image file or a folder of slices");
    }
    if (all.stream().anyMatch(format -> format.isCompanion(file))) {
      return byName(file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] head = in.readNBytes(ImageFormat.HEAD_BYTES);
      List<ImageFormat> sure = all.stream().filter(format -> format.recognises(head)).toList();
      return byName(file)
          .filter(named -> sure.isEmpty() || sure.contains(named))
          .or(() -> sure.stream().findFirst());
    }
  }

  ImageFormat reader(Path file) throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) == 0) {
      throw new InputException("the file is empty; copy or export it again");
    }
    return find(file)
        .orElseThrow(() ->
            new InputException(
                "this is no image of an installed format; save it as one of "
                    + endings(ImageFormat::extensions)));
  }

  ImageFormat writer(Path file) {
    return all.stream()
        .filter(format -> !ending(file, format.writtenExtensions()).isEmpty())
        .findFirst()
        .orElseThrow(() ->
            new InputException(
                file
                    + ": no installed format writes this ending; use one of "
                    + endings(ImageFormat::writtenExtensions)));
  }

  Optional<ImageFormat> byName(Path file) {
    return all.stream()
        .filter(format -> !ending(file, format.extensions()).isEmpty())
        .max(Comparator.comparingInt(format -> ending(file, format.extensions()).length()));
  }

  /** Returns whether a folder's entry is an image file of its own. */
  boolean isImage(Path file) throws IOException {
    return !Files.isDirectory(file)
        && all.stream().noneMatch(format -> format.isCompanion(file))
        && (byName(file).isPresent() || (Files.isReadable(file) && find(file).isPresent()));
  }

  /**
   * Returns a file's name without its format's extension, with accents composed as most systems
   * store them.
   */
  String stem(Path file) {
    String name = name(file);
    int cut =
        Files.isDirectory(file)
            ? 0
            : byName(file).map(format -> ending(file, format.extensions()).length()).orElse(0);
    return java.text.Normalizer.normalize(
        name.substring(0, name.length() - cut), java.text.Normalizer.Form.NFC);
  }

  List<String> extensions(Function<ImageFormat, List<String>> ofFormat) {
    return all.stream().flatMap(format -> ofFormat.apply(format).stream()).sorted().toList();
  }

  private String endings(Function<ImageFormat, List<String>> ofFormat) {
    return String.join(" ", extensions(ofFormat));
  }

  private static String ending(Path file, List<String> extensions) {
    String name = name(file).toLowerCase(Locale.ROOT);
    return extensions.stream()
        .filter(name::endsWith)
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }

  static String name(Path file) {
    return Objects.toString(file.toAbsolutePath().normalize().getFileName(), "");
  }
}
