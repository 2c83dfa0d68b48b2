package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.isofront.image.Box;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Output;
import org.isofront.workbench.files.Saving;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Replay;
import org.isofront.workbench.viewer.Viewer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DrawingTest {
  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private final Bench bench = robot.bench;

  @BeforeEach
  void openADisc() {
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
  }

  @Test
  void everyToolIsOneStepOfUndoAndRedo() {
    List<Marking> steps = new ArrayList<>(List.of(robot.work().marking()));
    for (char tool : "bneuxr".toCharArray()) {
      robot.draw(tool, 10 + 3 * steps.size(), 10, 20, 20, 40, 30 + steps.size());
      steps.add(robot.work().marking());
    }
    for (Marking earlier : steps.reversed().subList(1, steps.size())) {
      robot.key(SWT.MOD1, 'z');
      assertSame(earlier, robot.work().marking());
    }
    steps.stream()
        .skip(1)
        .forEach(later -> {
          robot.key(SWT.MOD1, 'y');
          assertSame(later, robot.work().marking());
        });
  }

  @Test
  void seedRunSeedRunUndoRunGivesExactlyTheFirstMask() {
    robot.draw('b', 30, 28, 42, 28);
    robot.run();
    LabelMap first = robot.shown();
    robot.draw('b', 5, 55, 20, 55);
    robot.run();
    assertEquals(1, robot.shown().get(Discs.FLAT.index(10, 55, 0)));
    robot.key(SWT.MOD1, 'z');
    robot.run();
    assertArrayEquals(first.labels(), robot.shown().labels());
  }

  @Test
  void clearedSeedsLeaveNoTrace() {
    robot.draw('b', 2, 2, 60, 2, 60, 60);
    robot.menu("Edit", "Clear Seeds");
    robot.draw('b', 36, 28);
    assertEquals(new Box(35, 27, 0, 38, 30, 1), robot.work().marking().seeds().bounds());
  }

  @Test
  void aCorrectionOfALoadedMaskSavesAsItIsAndARerunObeysIt() {
    robot.answer("A Mask", _ -> {});
    robot.drop(folder.resolve("labels/disc.nii.gz"));
    robot.draw('n', 36, 16, 36, 20);
    robot.draw('b', 36, 30, 36, 50);
    new Saving(bench, Viewer::picture).save(Output.MASK, folder.resolve("corrected.png"));
    robot.settle();
    SparseLabels seeds = robot.work().marking().seeds();
    Mask truth = Discs.truth(Discs.FLAT);
    LabelMap expected =
        LabelMap.of(
            Discs.FLAT,
            i ->
                switch (seeds.get(i % Discs.SIDE, i / Discs.SIDE, 0)) {
                  case 0 -> truth.inside()[i] ? 1 : 0;
                  case 1 -> 1;
                  default -> 0;
                });
    assertArrayEquals(
        expected.labels(), bench.files.readLabels(folder.resolve("corrected.png")).labels());
    assertEquals(1, Discs.dice(robot.work().originals().getFirst().labels().dense()));

    robot.run();
    assertEquals(0, robot.shown().get(Discs.FLAT.index(36, 18, 0)));
    assertEquals(1, robot.shown().get(Discs.FLAT.index(36, 48, 0)));
  }

  @Test
  void theEraserTakesACorrectionBack() {
    robot.answer("A Mask", _ -> {});
    robot.drop(folder.resolve("labels/disc.nii.gz"));
    robot.draw('n', 10, 28, 50, 28);
    assertTrue(Discs.dice(robot.shown()) < 1);
    robot.draw('e', 10, 28, 50, 28);
    assertEquals(1, Discs.dice(robot.shown()));
    assertTrue(robot.work().marking().seeds().isEmpty());
  }

  @Test
  void aSecondObjectKeepsItsValueEvenIfThatIsTheUsualBackground() {
    robot.draw('b', 30, 28, 42, 28);
    robot.key(0, '2');
    robot.draw('b', 6, 6, 6, 56);
    robot.run();
    assertEquals(List.of(1, 2), robot.shown().values());
    assertEquals(2, robot.results().getItem(0).getItemCount());
  }

  @Test
  void aSnakeClosesInFromAPolygonAndShowsItsControlPoints() {
    robot.preset("snake");
    for (int corner = 0; corner < 10; corner++) {
      robot.draw(
          'p', 36 + 18 * Math.cos(corner * Math.PI / 5), 28 + 18 * Math.sin(corner * Math.PI / 5));
    }
    robot.key(0, SWT.CR);
    assertEquals(
        5 * 18 * 18 * Math.sin(Math.PI / 5),
        robot.work().marking().start().dense().mask(label -> label == 1).count(),
        20);
    robot.run();
    assertTrue(Discs.dice(robot.shown()) > 0.93);
    Replay replay = robot.work().shown().getFirst().replay();
    assertFalse(replay.moments().getFirst().frame().curves().isEmpty());
    assertTrue(Discs.dice(replay.moments().getFirst().frame().labels().dense()) < 0.85);
  }

  @Test
  void eachStrokeGivesANewResultIfThatIsAskedFor() {
    bench.pen.live.set(true);
    robot.draw('b', 30, 28, 42, 28);
    robot.settle();
    robot.draw('n', 8, 8, 8, 56);
    robot.settle();
    assertEquals(List.of("1", "2"), robot.work().findings().stream().map(Finding::id).toList());
  }
}
