package org.isofront.experiment.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.isofront.experiment.DataSource;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ImageFiles;

/** Finds the seeds, first masks and foreign masks that methods name. */
final class Guides {
  static final String SIMULATED = "simulated";
  static final String INSIDE = "inside";
  static final String OUTSIDE = "outside";

  private final ImageFiles files;
  private final Digests digests;
  private final Map<Path, Cases> folders = new HashMap<>();
  private final Map<Object, Guide> found = new HashMap<>();

  Guides(ImageFiles files, Digests digests) {
    this.files = files;
    this.digests = digests;
  }

  /**
   * Returns what a text stands for.
   *
   * @param ways the words that stand for a simulation; any other but "none" names a folder
   */
  Guide of(String text, Set<String> ways, Cohort cohort, Member member, int seed) {
    if (text.equals("none")) {
      return new Guide.None();
    }
    return ways.contains(text)
        ? new Guide.Simulated(text, Objects.hash(seed, member.name()), member.truthKey())
        : found.computeIfAbsent(
            List.of(text, cohort.name(), member.folder(), member.name()),
            _ -> stored(member.folder().resolve(text), cohort, member));
  }

  /** A case that lacks its file fails when it runs, and is counted. */
  private Guide stored(Path parent, Cohort cohort, Member member) {
    Path own = parent.resolve(cohort.name());
    Cases cases =
        folders.computeIfAbsent(
            Files.isDirectory(own) ? own : parent, folder -> Cases.in(folder, files));
    DataSource.Options options = cohort.options();
    String key =
        Digests.key(
            cases
                .find(member.name())
                .map(scan -> digests.of(scan.files(), files))
                .orElse(member.name()),
            options.background(),
            options.unmarked());
    return new Guide.Stored(
        () -> cases.fileFor(member.name()), options.background(), options.unmarked(), key);
  }
}
