package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Listener;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Resampling;
import org.isofront.pipeline.samples.Sample;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.workbench.bench.Bench;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Prints the figures of docs/workbench.md. It judges no time, and runs only when it is named. */
@EnabledIfSystemProperty(named = "isofront.tests", matches = ".*Speed.*")
class SpeedTest {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private final Bench bench = robot.bench;

  @Test
  void aScanOfFourChannelsIsOpenedDrawnOnRunAndScrolled() {
    Grid grid = Grid.ofPixels(240, 240, 155).withSpacing(Vec3.ONES);
    Sample head = SampleScans.BRAIN.generate(1);
    ScalarMap scan =
        new ScalarMap(
            grid,
            Resampling.linear(head.image().channel(0), head.image().grid().resized(grid::size))
                .values());
    Mask tumour =
        new Mask(
            grid,
            Resampling.linear(
                    head.truth().mask(label -> label != 0), head.image().grid().resized(grid::size))
                .inside());
    IntStream.range(0, 4)
        .forEach(c ->
            bench.files.write(
                Image.of(scan.map(value -> Math.rint(value * (1 + c)))),
                folder.resolve("images/head_000" + c + ".nii")));
    bench.files.write(LabelMap.of(tumour, 1), folder.resolve("labels/head.nii"));

    longestHold("opening", () -> robot.drop(folder));
    Vec3 at = bench.look.cursor.get();
    longestHold(
        "drawing",
        () -> robot.draw('b', at.x() - 12, at.y(), at.x() + 12, at.y(), at.x(), at.y() + 12));
    longestHold("running", robot::run);
    robot.swap("Model", "chan-vese");
    longestHold("running another model", robot::run);
    longestHold(
        "comparing",
        () -> {
          robot.key(0, 'm');
          robot.settle();
          robot.key(0, 'm');
        });
    assertEquals(2, robot.work().findings().size());
    repaints("one of four tiles");
    bench.look.tile.set(0);
    repaints("a tile alone");
    bench.look.map.set("probability");
    repaints("a tile alone, with the probability");
  }

  @Test
  void aStrokeOnALargeSliceGivesANewResult() {
    Grid grid = Grid.ofPixels(512, 512, 1);
    Sample heart = SampleScans.HEART.generate(1);
    Grid enlarged = heart.image().grid().resized(grid::size);
    bench.files.write(
        Image.of(
            new ScalarMap(grid, Resampling.linear(heart.image().channel(0), enlarged).values())),
        folder.resolve("slice.nii"));
    Box cavity = Resampling.linear(heart.truth().mask(label -> label != 0), enlarged).bounds();
    robot.drop(folder.resolve("slice.nii"));
    robot.draw(
        'n',
        cavity.x0() - 25,
        cavity.y0() - 25,
        cavity.x1() + 25,
        cavity.y0() - 25,
        cavity.x1() + 25,
        cavity.y1() + 25,
        cavity.x0() - 25,
        cavity.y1() + 25);
    bench.pen.live.set(true);
    double[] wall = new double[15];
    double[] work = new double[wall.length];
    for (int stroke = 0; stroke < wall.length; stroke++) {
      double y = cavity.y0() + cavity.size(1) * (0.3 + 0.03 * stroke);
      long start = System.nanoTime();
      long before = threadTime();
      robot.draw('b', cavity.x0() + cavity.size(0) * 0.3, y, cavity.x0() + cavity.size(0) * 0.6, y);
      robot.settle();
      wall[stroke] = (System.nanoTime() - start) * 1e-6;
      work[stroke] = (threadTime() - before) * 1e-6;
    }
    assertEquals(wall.length, robot.work().findings().size());
    System.out.printf("first stroke to result: %.0f ms of CPU%n", work[0]);
    print("stroke to result, CPU of all Java threads", work);
    print("stroke to result, wall", wall);
  }

  private void repaints(String what) {
    robot.settle();
    Canvas tile = robot.tiles().getFirst();
    List<Double> times = new ArrayList<>();
    long[] start = new long[1];
    Listener before = _ -> start[0] = THREADS.getCurrentThreadCpuTime();
    Listener after = _ -> times.add((THREADS.getCurrentThreadCpuTime() - start[0]) * 1e-6);
    robot.display.addFilter(SWT.Paint, before);
    tile.addListener(SWT.Paint, after);
    for (int slice = 0; slice < 60; slice++) {
      int painted = times.size();
      robot.key(0, slice / 10 % 2 == 0 ? SWT.ARROW_UP : SWT.ARROW_DOWN);
      robot.await("the repaint", () -> times.size() > painted);
    }
    robot.display.removeFilter(SWT.Paint, before);
    tile.removeListener(SWT.Paint, after);
    print(
        "repaint of " + what + ", " + tile.getSize().x + " x " + tile.getSize().y,
        times.stream().mapToDouble(Double::doubleValue).toArray());
  }

  /**
   * The UI thread is held from one moment at which it could take the next event to the following.
   */
  private void longestHold(String what, Runnable action) {
    long[] last = {THREADS.getCurrentThreadCpuTime()};
    long[] longest = {0};
    robot.betweenEvents =
        () -> {
          long now = THREADS.getCurrentThreadCpuTime();
          longest[0] = Math.max(longest[0], now - last[0]);
          last[0] = now;
        };
    action.run();
    robot.settle();
    robot.betweenEvents = () -> {};
    System.out.printf(
        "longest hold of the UI thread while %s: %.0f ms of CPU%n", what, longest[0] * 1e-6);
  }

  private static long threadTime() {
    return LongStream.of(THREADS.getAllThreadIds())
        .map(THREADS::getThreadCpuTime)
        .filter(time -> time > 0)
        .sum();
  }

  private static void print(String what, double[] milliseconds) {
    Arrays.sort(milliseconds);
    System.out.printf(
        "%s: median %.1f ms, 90th percentile %.1f ms%n",
        what, milliseconds[milliseconds.length / 2], milliseconds[milliseconds.length * 9 / 10]);
  }
}
