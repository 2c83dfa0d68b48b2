package org.isofront.experiment.run;

import java.nio.file.Path;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Target;

/**
 * A finished run, as the table of results has it.
 *
 * @param fold counted from 1
 * @param repeat counted from 1
 * @param chosen the parameters that were chosen on the training cases, as text
 * @param mask where the store keeps its mask, unless it failed
 * @param trainingSeconds NaN if nothing was trained
 * @param excessEnergy above the lowest that any solver found on the same field, or NaN
 */
public record Row(
    String data,
    Target target,
    Variant variant,
    Member member,
    int fold,
    int repeat,
    String chosen,
    Outcome outcome,
    Path mask,
    double trainingSeconds,
    double excessEnergy) {
  /** Returns the object that this run found, on its image's grid. */
  public LabelMap result(ImageFiles files, Grid image) {
    return outcome.failed()
        ? new LabelMap(image)
        : new LabelMap(image, files.readLabels(mask).labels());
  }
}
