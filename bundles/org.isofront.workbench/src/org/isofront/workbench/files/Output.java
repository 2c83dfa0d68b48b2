package org.isofront.workbench.files;

import java.util.Optional;
import org.isofront.image.Unit;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Work;

/** The things that are saved as files of their own. */
public enum Output {
  MASK("Mask", ""),
  SURFACE("Surface", ".stl"),
  PROBABILITY("Probability", "-probability.nii.gz"),
  PICTURE("Picture", "-picture.png"),
  SEEDS("Seeds", "-seeds.nii.gz"),
  PIPELINE("Pipeline", ".yaml"),
  TRAINING("Trained File", ".ifm");

  private final String title;
  private final String ending;

  Output(String title, String ending) {
    this.title = title;
    this.ending = ending;
  }

  public String title() {
    return title;
  }

  /** Returns a file name for the present case or pipeline. */
  String proposal(Bench bench) {
    if (this == PIPELINE || this == TRAINING) {
      return bench.recipe().name().replaceFirst("\\.\\w+$", "") + ending;
    }
    OpenCase open = bench.open.get().orElseThrow();
    boolean picture = !open.isVolume() && open.grid().unit() == Unit.PIXEL;
    return open.files().name() + (this == MASK ? picture ? "-mask.png" : "-mask.nii.gz" : ending);
  }

  /** Returns whether there is such a thing to save. */
  public boolean isAtHand(Bench bench) {
    Optional<Finding> shown = bench.work().flatMap(Work::single);
    return switch (this) {
      case MASK -> shown.isPresent();
      case SURFACE ->
          shown
              .filter(found -> found.labels().grid().nz() > 1 && !found.labels().isEmpty())
              .isPresent();
      case PROBABILITY ->
          shown.filter(found -> !found.frame().probabilities().isEmpty()).isPresent();
      case PICTURE -> bench.open.get().isPresent();
      case SEEDS -> bench.work().filter(work -> !work.marking().seeds().isEmpty()).isPresent();
      case PIPELINE -> true;
      case TRAINING -> bench.recipe().trained().isPresent();
    };
  }
}
