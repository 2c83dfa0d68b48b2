package org.isofront.workbench.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.image.Image;
import org.isofront.image.Vec3;
import org.isofront.numerics.EnFace;
import org.isofront.pipeline.report.ImageStatistics;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.widgets.Dialogs;

/** Projects the open OCT volume, saves the view, and opens it as a case of its own. */
public record EnFaceViews(Bench bench) {
  /** The depths over which a view is taken. */
  public enum Depths {
    BELOW_EPITHELIUM("Below the &Epithelium"),
    ALL("Over &All Depths"),
    CURSOR("At the &Cursor's Depth");

    private final String title;

    Depths(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /** Asks where to save a view. */
  public void choose(Depths depths) {
    Dialogs.save(
            "Save the En Face View",
            Path.of(bench.open.get().orElseThrow().files().name() + "-enface.nii.gz"))
        .ifPresent(file -> open(depths, file));
  }

  public void open(Depths depths, Path file) {
    Image volume = bench.open.get().orElseThrow().image();
    Vec3 cursor = bench.look.cursor.get();
    Study study = bench.study.get();
    bench.tasks.run(
        "Projecting the volume",
        () -> {
          EnFace views = EnFace.of(volume, Optional.empty(), false);
          Image view =
              Image.of(
                  switch (depths) {
                    case BELOW_EPITHELIUM -> views.belowEpithelium();
                    case ALL -> views.overAllDepths();
                    case CURSOR -> views.at((int) Math.round(cursor.get(views.axis())));
                  });
          ImageStatistics values = ImageStatistics.of(view);
          bench.files.write(view, Saving.unlessInput(study, file), values.min(), values.max());
          return List.of(file);
        },
        new Opening(bench)::open);
  }
}
