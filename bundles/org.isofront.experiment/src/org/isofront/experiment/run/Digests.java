package org.isofront.experiment.run;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.format.Folders;
import org.isofront.pipeline.io.ImageFiles;

/** SHA-256 digests of texts and of input files. */
final class Digests {
  private static final int KEY_DIGITS = 32;

  private final Map<String, String> byFile = new TreeMap<>();
  private final Map<Path, NavigableSet<String>> listings = new HashMap<>();

  /** Takes the digests of some files as known, so that they are not read. */
  Digests(Map<String, Object> known) {
    known.forEach((file, digest) -> byFile.put(file, digest.toString()));
  }

  /** Returns the key of values, which must have a text that tells them apart. */
  static String key(Object... parts) {
    MessageDigest digest = sha256();
    for (Object part : parts) {
      String text = part.toString();
      digest.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest()).substring(0, KEY_DIGITS);
  }

  /**
   * Returns the key of images: of all files in a folder, or of a file and its namesakes, which may
   * hold its voxels.
   */
  String of(List<Path> images, ImageFiles files) {
    return key(
        images.stream()
            .flatMap(image -> parts(image, files.stem(image)).stream())
            .map(file -> byFile.computeIfAbsent(file.toString(), _ -> read(file)))
            .toList());
  }

  /** Returns the digest of each file that was read, by its path. */
  Map<String, String> all() {
    return Collections.unmodifiableMap(byFile);
  }

  private List<Path> parts(Path image, String stem) {
    if (Files.isDirectory(image)) {
      return listing(image).stream()
          .map(image::resolve)
          .flatMap(entry -> Files.isDirectory(entry) ? parts(entry, "").stream() : Stream.of(entry))
          .toList();
    }
    Stream<Path> namesakes =
        listing(image.toAbsolutePath().resolveSibling("")).subSet(stem + ".", stem + "/").stream()
            .map(image::resolveSibling);
    return Stream.concat(Stream.of(image), namesakes).distinct().toList();
  }

  private NavigableSet<String> listing(Path folder) {
    return listings.computeIfAbsent(
        folder,
        _ -> {
          try {
            return Folders.visible(folder).stream()
                .map(entry -> entry.getFileName().toString())
                .collect(Collectors.toCollection(TreeSet::new));
          } catch (IOException unreadable) {
            return new TreeSet<>();
          }
        });
  }

  /** A file that cannot be read fails the runs that need it, and no others. */
  private static String read(Path file) {
    try (DigestInputStream stream = new DigestInputStream(Files.newInputStream(file), sha256())) {
      stream.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(stream.getMessageDigest().digest());
    } catch (IOException unreadable) {
      return "unreadable";
    }
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
