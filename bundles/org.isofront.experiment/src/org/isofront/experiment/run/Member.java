package org.isofront.experiment.run;

import java.nio.file.Path;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;

/**
 * A labelled case of a data set.
 *
 * @param folder the one that holds its images/ and labels/
 * @param imageKey the digest of its image files and of how they are read
 * @param truthKey the digest of its labels
 */
public record Member(
    Dataset.Entry entry,
    String subject,
    Path folder,
    ReadOptions reading,
    String imageKey,
    String truthKey) {
  public String name() {
    return entry.name();
  }

  public Image image(ImageFiles files) {
    return files.read(entry.scan().channels(), reading);
  }

  public LabelMap truth(ImageFiles files, Grid image) {
    return files.readLabels(entry.labels(), image, reading);
  }
}
