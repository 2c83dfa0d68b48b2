package org.isofront.experiment.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.run.Trained;
import org.isofront.pipeline.run.TrainedFile;

/**
 * The outcomes, masks and trained files of an experiment, by key. An outcome is written after its
 * mask or trained file, and each whole or not at all, so any number of processes may share a store.
 */
final class Store {
  private final Path folder;
  private final Map<String, Outcome> outcomes = new ConcurrentHashMap<>();
  private final Map<String, Supplier<Trained>> trained = new ConcurrentHashMap<>();

  Store(Path folder) {
    this.folder = folder;
  }

  Path mask(String key) {
    return file(key, ".nii.gz");
  }

  Path trainedFile(String key) {
    return file(key, ".ifm");
  }

  /**
   * Reads a trained file, also in the process that trained it, so that all runners see the same.
   */
  Trained trained(String key) {
    return trained
        .computeIfAbsent(key, _ -> Lazy.soft(() -> TrainedFile.read(trainedFile(key))))
        .get();
  }

  Optional<Outcome> find(String key) {
    return Optional.ofNullable(outcomes.computeIfAbsent(key, _ -> read(key).orElse(null)));
  }

  /** Finds an outcome whose scores are up to date; another process may have just made them so. */
  Optional<Outcome> find(String key, String scoredBy) {
    Optional<Outcome> known = find(key);
    if (known.isPresent() && !known.get().scoredBy().equals(scoredBy)) {
      outcomes.remove(key);
      return Optional.empty();
    }
    return known;
  }

  void put(String key, Outcome outcome) {
    AtomicFiles.writeString(file(key, ".json"), outcome.json());
    outcomes.put(key, outcome);
  }

  /** Drops an outcome if it is a failure. */
  void forgetFailure(String key) {
    if (find(key).filter(Outcome::failed).isPresent()) {
      outcomes.remove(key);
      try {
        Files.deleteIfExists(file(key, ".json"));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  private Optional<Outcome> read(String key) {
    Path file = file(key, ".json");
    try {
      return Files.exists(file)
          ? Outcome.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
          : Optional.empty();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Path file(String key, String ending) {
    return folder.resolve(key.substring(0, 2)).resolve(key.substring(2) + ending);
  }
}
