package org.isofront.workbench.study;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.ReadOptions;

/** Where a case lies on disk, and how it is read. Two cases are the same if these are. */
public record CaseFiles(
    String name, List<Path> channels, ReadOptions options, Optional<Path> truth) {
  public CaseFiles {
    channels = channels.stream().map(CaseFiles::absolute).toList();
    truth = truth.map(CaseFiles::absolute);
  }

  public CaseFiles(Case scan, ReadOptions options) {
    this(scan.name(), scan.channels(), options, Optional.empty());
  }

  public CaseFiles withTruth(Path labels) {
    return new CaseFiles(name, channels, options, Optional.of(labels));
  }

  /** Returns whether a file is one of these. */
  public boolean includes(Path file) {
    return Stream.concat(channels.stream(), truth.stream())
        .anyMatch(own -> real(own).equals(real(file)));
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException absent) {
      return absolute(file);
    }
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }
}
