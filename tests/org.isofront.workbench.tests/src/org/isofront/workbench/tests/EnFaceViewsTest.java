package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.samples.GeneratedAtrophy;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.EnFaceViews;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class EnFaceViewsTest {
  @RegisterExtension final Robot robot = new Robot();

  private final Bench bench = robot.bench;

  @Test
  void aViewOpensAsACaseOnWhichTheFieldIsShownAsItRuns(@TempDir Path folder) {
    GeneratedAtrophy atrophy = new GeneratedAtrophy(1);
    bench.files.write(Image.of(atrophy.volume()), folder.resolve("oct.nii"));
    robot.drop(folder.resolve("oct.nii"));
    new EnFaceViews(bench).open(EnFaceViews.Depths.BELOW_EPITHELIUM, folder.resolve("view.nii"));
    robot.settle();
    assertEquals(
        Optional.empty(),
        bench.open.get().orElseThrow().grid().differenceFrom(atrophy.truth().grid()));

    bench.mark(old ->
        old.withSeeds(
            SparseLabels.of(new LabelMap(old.grid(), GeneratedAtrophy.seeds().labels()))));
    robot.preset("geographic-atrophy");
    robot.key(0, SWT.F7);
    robot.await(
        "the maps",
        () ->
            bench
                .maps
                .names()
                .containsAll(List.of("model: field probability", "model: confidence")));
    robot.run();
    assertTrue(robot.shown().mask(label -> label == 1).dice(atrophy.truth()) > 0.95);
  }
}
