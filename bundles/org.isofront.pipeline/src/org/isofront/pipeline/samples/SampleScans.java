package org.isofront.pipeline.samples;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.isofront.pipeline.io.ImageFiles;

/** The kinds of generated scan. Each number gives another subject, and always the same one. */
public enum SampleScans {
  /** A short-axis slice of a cardiac MR scan, in 2D. The object is the left ventricle's cavity. */
  HEART,
  /** An MR volume of a head, with a bright tumour as the object. */
  BRAIN;

  /** Returns the name that users write, such as "heart". */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the name of a subject's case. */
  public String name(int number) {
    return String.format(Locale.ROOT, "%s_%02d", id(), number);
  }

  public Sample generate(int number) {
    Random random = new Random(new SplittableRandom(number).nextLong());
    return Scanner.scan(name(number), this == HEART ? new Chest(random) : new Head(random), random);
  }

  /** Writes the subjects with the given numbers as a data set, with images/, labels/ and seeds/. */
  public void write(IntStream numbers, Path folder, ImageFiles files) {
    numbers
        .mapToObj(this::generate)
        .forEach(sample -> {
          String file = sample.name() + ".nii.gz";
          files.write(sample.image(), folder.resolve("images").resolve(file));
          files.write(sample.truth(), folder.resolve("labels").resolve(file));
          files.write(sample.seeds(), folder.resolve("seeds").resolve(file));
        });
  }
}
