package org.isofront.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.io.AtomicFiles;

/** The files and folders that a command reads, none of which it may overwrite. */
final class Inputs {
  private final Set<Path> read = new HashSet<>();
  private final Set<Path> claimed = new HashSet<>();

  Inputs add(Path path) {
    read.add(real(path));
    return this;
  }

  Inputs add(Optional<Path> path) {
    path.ifPresent(this::add);
    return this;
  }

  Inputs add(Collection<Path> paths) {
    paths.forEach(this::add);
    return this;
  }

  /** Adds the files that a pipeline's parameters name. */
  Inputs add(Pipeline pipeline, Catalogue catalogue) {
    return add(PipelineFile.images(pipeline, catalogue));
  }

  /** Refuses an output that is an input, or that was claimed before, or that cannot be written. */
  Path claim(Path output) {
    Path real = real(output);
    if (read.contains(real) || (Files.exists(real) && read.contains(real.resolveSibling("")))) {
      throw new InputException(
          output + " is one of the inputs, and would be overwritten; write to another place");
    }
    if (!claimed.add(real)) {
      throw new InputException(output + " is named for two outputs; give each its own name");
    }
    AtomicFiles.checkTarget(output);
    return output;
  }

  /** Refuses a folder for outputs that is a file, or that holds the inputs. */
  void checkFolder(Path folder) {
    if (read.contains(real(folder))) {
      throw new InputException(folder + " holds the inputs; write to another folder");
    }
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(folder + " is a file; name a folder");
    }
  }

  /** Follows the links in as much of a path as exists. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    try {
      return absolute.toRealPath();
    } catch (IOException absent) {
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
    }
  }
}
