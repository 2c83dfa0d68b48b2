package org.isofront.api.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.api.Service;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/**
 * A service that reads a file format, and may write it. It reports a bad file by an {@link
 * InputException} that gives cause and cure; the caller adds the file's name. Before it takes
 * memory, it asks {@link Limits}.
 */
public interface ImageFormat extends Service<Service.None> {
  /** How many of a file's first bytes {@link #recognises} is given, if it has so many. */
  int HEAD_BYTES = 512;

  /** Returns the endings of its file names, in lower case and with the dot. */
  List<String> extensions();

  /**
   * Returns whether a file that starts with these bytes is surely of this format, whatever its
   * name.
   */
  default boolean recognises(byte[] head) {
    return false;
  }

  /**
   * Returns whether a file only holds the voxels of a header beside it, and so is no image of its
   * own.
   */
  default boolean isCompanion(Path file) {
    return false;
  }

  /**
   * Reads the values as they are stored, in the stored order. Colour channels bear the names of
   * {@link Colours}.
   */
  Image read(Path file, Reading reading) throws IOException;

  /**
   * Reads a file that says more about its labels than its values do, as by a palette; others give
   * nothing.
   */
  default Optional<LabelMap> readLabels(Path file, Reading reading) throws IOException {
    return Optional.empty();
  }

  /**
   * Returns whether a file of labels may hold only the part of its image's grid that they cover.
   */
  default boolean mayBeCropped(Path labels) {
    return false;
  }

  /** Lists the series in a folder, for a format that spreads an image over many files. */
  default List<Series> series(Path folder) throws IOException {
    return List.of();
  }

  /** Reads the one series of a folder, or the chosen one; a folder without any gives nothing. */
  default Optional<Image> readFolder(Path folder, Reading reading) throws IOException {
    return Optional.empty();
  }

  /** Returns whether saving alters the values, so that labels must be recovered from them. */
  default boolean isLossy() {
    return false;
  }

  /**
   * Returns whether this is a format for flat pictures, which holds neither geometry nor fractions.
   */
  default boolean isPicture() {
    return false;
  }

  /** Returns those {@link #extensions} that it writes. */
  default List<String> writtenExtensions() {
    return List.of();
  }

  /** Writes a file, and any companions beside it, in a folder that the caller has made for them. */
  default void write(Image image, Path file) throws IOException {
    throw new InputException("this format is only read; choose another ending");
  }

  /** Writes labels, as an image of their values unless the format has a better way. */
  default void writeLabels(LabelMap labels, Path file) throws IOException {
    write(Image.of(ScalarMap.of(labels.grid(), labels::get)), file);
  }
}
