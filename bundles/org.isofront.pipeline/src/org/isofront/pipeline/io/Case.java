package org.isofront.pipeline.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.image.InputException;

/**
 * One scan on disk.
 *
 * @param files all that bear its name
 * @param problem why they are not the channels of one scan, if they are not
 */
public record Case(String name, List<Path> files, Optional<String> problem) {
  public Case {
    files = List.copyOf(files);
  }

  public Case(String name, List<Path> channels) {
    this(name, channels, Optional.empty());
  }

  /**
   * Returns the files of its channels, in order. A problem is raised only here, so that it stops no
   * other case.
   */
  public List<Path> channels() {
    if (problem.isPresent()) {
      throw new InputException(problem.get());
    }
    return files;
  }
}
