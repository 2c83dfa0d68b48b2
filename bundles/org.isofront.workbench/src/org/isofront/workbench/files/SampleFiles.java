package org.isofront.workbench.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Given;
import org.isofront.workbench.study.SeedFile;
import org.isofront.workbench.study.StudyCase;

/**
 * The generated scans. They are written among the user's data, so that studies and commands can
 * name them.
 */
public final class SampleFiles {
  static final int SUBJECTS = 4;

  private SampleFiles() {}

  /** Returns a subject with its truth and its seeds, and writes its files on first use. */
  public static StudyCase subject(SampleScans kind, int number, ImageFiles files) {
    Path folder = Bench.folder("samples").resolve(kind.id());
    String name = kind.name(number);
    UnaryOperator<Path> file = part -> part.resolve(name + ".nii.gz");
    Path image = file.apply(folder.resolve("images"));
    Path truth = file.apply(folder.resolve("labels"));
    Path seeds = file.apply(folder.resolve("seeds"));
    if (!Stream.of(image, truth, seeds).allMatch(Files::exists)) {
      kind.write(IntStream.of(number), folder, files);
    }
    return new StudyCase(
        new CaseFiles(name, List.of(image), ReadOptions.NONE, Optional.of(truth)),
        new Given(Optional.of(new SeedFile(seeds)), Optional.empty()));
  }
}
