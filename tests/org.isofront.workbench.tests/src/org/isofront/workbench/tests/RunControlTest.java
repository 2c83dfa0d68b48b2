package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Objects;
import org.eclipse.swt.SWT;
import org.isofront.pipeline.PipelineFile;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.Frame;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Replay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class RunControlTest {
  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private final Bench bench = robot.bench;
  private WeakReference<Unruly> model = new WeakReference<>(null);
  private Runnable removal = () -> {};

  @BeforeEach
  void chooseAModelThatWasJustInstalled() {
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
    robot.preset("chan-vese");
    robot.draw('u', 36, 28, 42, 28);
    Unruly unruly = new Unruly();
    model = new WeakReference<>(unruly);
    removal = bench.catalogue.add(unruly, "org.example.unruly", "1.0.0");
    robot.flush();
    robot.swap("Model", "unruly");
  }

  @AfterEach
  void remove() {
    removal.run();
    removal = () -> {};
  }

  @Test
  void aRunIsSteppedResumedPausedAndCancelledWhileItsGuidesAndMapsShow() {
    for (int iteration = 0; iteration < 3; iteration++) {
      robot.key(0, SWT.F7);
      int wanted = iteration;
      robot.await("the step", () -> iteration() == wanted && bench.runs.isPaused());
    }
    Frame frame = bench.runs.live().orElseThrow().moments().getFirst().frame();
    assertEquals(2, frame.guides().getFirst().points().getLast().x());
    assertEquals(2, bench.maps.of(frame).orElseThrow().map().values()[0]);
    assertArrayEquals(
        new double[] {0, -1, -2}, bench.runs.live().orElseThrow().traces().getFirst().energies());

    robot.key(0, SWT.F5);
    robot.await("more steps", () -> iteration() > 10);
    robot.key(0, SWT.F6);
    assertTrue(bench.runs.isPaused());
    robot.key(0, SWT.F8);
    robot.settle();
    assertTrue(robot.work().findings().isEmpty());
  }

  @Test
  void aModelThatThrowsShowsAMessageAndLosesNothing() {
    Marking before = robot.work().marking();
    set("fault=throws");
    robot.run();
    assertTrue(robot.reads("org/example/Missing"), robot.notice());
    assertSame(before, robot.work().marking());
    assertAnotherModelRuns();
  }

  @Test
  void aModelThatIgnoresCancelDoesNotHoldTheWindow() {
    Unruly unruly = Objects.requireNonNull(model.get());
    set("fault=deaf");
    robot.key(0, SWT.F5);
    robot.await("the model to hang", () -> unruly.entered.getCount() == 0);
    robot.key(0, SWT.F8);
    assertAnotherModelRuns();
    unruly.release.release();
    robot.settle();
    assertEquals(1, robot.work().findings().size());
  }

  @Test
  void removalEndsAPausedRunKeepsItsSettingsAndLetsGoOfTheService() {
    robot.enter("reach", "2");
    robot.key(0, SWT.F7);
    robot.await("the pause", () -> iteration() == 0);
    remove();
    robot.settle();
    assertTrue(robot.reads("the model unruly was removed during the run"), robot.notice());
    assertTrue(robot.reads("\"unruly\" is not installed"));
    assertTrue(PipelineFile.text(bench.recipe().pipeline()).contains("reach: 2"));
    robot.await(
        "the service to be collected",
        () -> {
          System.gc();
          return model.refersTo(null);
        });
  }

  @Test
  void wrongValuesAndImpossibleCombinationsAreExplainedInPlace() {
    robot.enter("reach", "7");
    assertTrue(robot.reads("reach must be a number from 0 up to 5"));
    robot.enter("reach", "3");
    assertFalse(robot.reads("must be"));
    robot.swap("Inference", "graph-cut");
    assertTrue(robot.reads("the inference graph-cut needs a field"));
  }

  private int iteration() {
    return bench.runs.live().stream()
        .flatMap(replay -> replay.moments().stream())
        .mapToInt(Replay.Moment::iteration)
        .findFirst()
        .orElse(-1);
  }

  private void set(String assignment) {
    bench.use(bench.recipe().with(bench.recipe().pipeline().set("model." + assignment)));
    robot.settle();
  }

  private void assertAnotherModelRuns() {
    robot.swap("Model", "chan-vese");
    robot.run();
    assertTrue(Discs.dice(robot.shown()) > 0.95);
  }
}
