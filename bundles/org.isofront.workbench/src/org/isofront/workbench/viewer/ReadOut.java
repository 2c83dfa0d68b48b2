package org.isofront.workbench.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Numbers;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Lookup;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Widgets;

/**
 * The rows at the foot: the place and the values under the mouse, what is being done, and what the
 * tool does.
 */
final class ReadOut {
  private ReadOut() {}

  static void build(Composite parent, Bench bench, Supplier<Optional<Vec3>> hover) {
    Composite strip = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().margins(8, 3).spacing(0, 2).applyTo(strip);
    Label values = Widgets.wide(Widgets.label(strip, " ", ""));
    bench.watch(
        values,
        () ->
            bench
                .open
                .get()
                .map(open -> text(bench, open, hover.get().orElse(bench.look.cursor.get())))
                .orElse(" "),
        text -> values.setText(Widgets.literal(text)));
    Label status = Widgets.wide(Widgets.label(strip, " ", "muted"));
    bench.watch(status, () -> status(bench), text -> status.setText(Widgets.literal(text)));
  }

  private static String status(Bench bench) {
    String doing = bench.tasks.latest().map(task -> task + "…").orElse(bench.runs.status());
    String hint =
        bench
            .open
            .get()
            .filter(_ -> bench.runs.active().isEmpty())
            .map(_ -> bench.pen.tool.get().hint())
            .orElse("");
    return Stream.of(doing, hint)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("   ·   "));
  }

  private static String text(Bench bench, OpenCase open, Vec3 point) {
    Grid grid = open.grid();
    Box voxel = Figure.voxel(point).intersect(grid.bounds());
    if (voxel.isEmpty()) {
      return " ";
    }
    int x = voxel.x0();
    int y = voxel.y0();
    int z = voxel.z0();
    List<String> parts = new ArrayList<>();
    parts.add(
        (open.isVolume() ? "Voxel " : "Pixel ")
            + join(grid, axis -> String.valueOf(voxel.start(axis))));
    if (grid.unit() == Unit.MILLIMETRE) {
      Vec3 world = grid.world(new Vec3(x, y, z));
      parts.add(join(grid, axis -> String.format(Locale.ROOT, "%.1f", world.get(axis))) + " mm");
    }
    parts.add(
        "Value "
            + open.image().channels().stream()
                .limit(6)
                .map(channel -> Numbers.brief(channel.values()[grid.index(x, y, z)]))
                .collect(Collectors.joining(" | ")));
    Scenery scenery = Scenery.of(bench, 0).orElseThrow();
    scenery
        .frame()
        .map(frame -> frame.labels().get(x, y, z))
        .filter(label -> label != 0)
        .ifPresent(label -> parts.add(open.name(label)));
    open.truth()
        .map(truth -> truth.get(x, y, z))
        .filter(label -> label != 0)
        .ifPresent(label -> parts.add("Truth " + label));
    scenery
        .map()
        .map(shown -> new Lookup(shown.map(), grid).at(x, y, z))
        .filter(Float::isFinite)
        .ifPresent(value -> parts.add("Map " + Numbers.brief(Math.round(value * 1e4) / 1e4)));
    return String.join("      ", parts);
  }

  private static String join(Grid grid, IntFunction<String> part) {
    return IntStream.range(0, grid.dimensions()).mapToObj(part).collect(Collectors.joining(", "));
  }
}
