package org.isofront.experiment.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.experiment.DataSource;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.samples.SampleScans;

/**
 * The cases of a data set.
 *
 * @param train those of train/ or imagesTr/, if the data set has test cases apart from them
 * @param test the others
 */
record Cohort(String name, DataSource.Options options, List<Member> train, List<Member> test) {
  static Cohort of(DataSource source, Path generated, ImageFiles files, Digests digests) {
    DataSource.Options options = source.options();
    Path folder =
        options.folder().isEmpty()
            ? generate(options, generated, files)
            : Path.of(options.folder());
    Function<String, String> subject = options.subjects();
    Function<Dataset, List<Member>> members =
        set ->
            set.entries().stream()
                .map(entry ->
                    new Member(
                        entry,
                        subject.apply(entry.name()),
                        set.folder(),
                        options.reading(),
                        Digests.key(digests.of(entry.scan().files(), files), options.spacing()),
                        digests.of(List.of(entry.labels()), files)))
                .toList();
    if (Dataset.isAt(folder.resolve("train")) && Dataset.isAt(folder.resolve("test"))) {
      return new Cohort(
          source.name(),
          options,
          members.apply(Dataset.at(folder.resolve("train"), files)),
          members.apply(Dataset.at(folder.resolve("test"), files)));
    }
    List<Member> all = members.apply(Dataset.at(folder, files));
    if (Files.isDirectory(folder.resolve("imagesTs"))
        && Files.isDirectory(folder.resolve("labelsTs"))) {
      Cases labels = Cases.in(folder.resolve("labelsTs"), files);
      return new Cohort(
          source.name(),
          options,
          all,
          members.apply(
              new Dataset(
                  folder,
                  Cases.in(folder.resolve("imagesTs"), files).all().stream()
                      .map(scan -> new Dataset.Entry(scan, labels.fileFor(scan.name())))
                      .toList())));
    }
    return new Cohort(source.name(), options, List.of(), all);
  }

  /** The seeds of a case are written last, so a case that has them is whole. */
  private static Path generate(DataSource.Options options, Path parent, ImageFiles files) {
    SampleScans kind = SampleScans.valueOf(options.generated().name());
    Path folder = parent.resolve(kind.id() + "-" + options.cases());
    int training = options.cases() - Math.ceilDiv(options.cases(), 3);
    Parallel.each(
        options.cases(),
        i -> {
          Path part = folder.resolve(i < training ? "train" : "test");
          if (!Files.exists(part.resolve("seeds").resolve(kind.name(i + 1) + ".nii.gz"))) {
            kind.write(IntStream.of(i + 1), part, files);
          }
        });
    return folder;
  }

  List<Member> all() {
    return Stream.concat(train.stream(), test.stream()).toList();
  }
}
