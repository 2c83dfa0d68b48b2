package org.isofront.workbench.bench;

import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Work;

/** What the user draws with. */
public final class Pen {
  public static final int WIDEST = 200;

  public final Value<Tool> tool;

  /** The value of the object that is drawn. */
  public final Value<Integer> object;

  /** The brush's width, in the shorter sides of a voxel in the slice. */
  public final Value<Integer> width;

  /** Whether each stroke starts a run. */
  public final Value<Boolean> live;

  Pen(Changes changes) {
    tool = changes.value(Tool.CURSOR);
    object = changes.value(1);
    width = changes.value(3);
    live = changes.value(false);
  }

  /** Returns the brush's radius on a plane, in the grid's unit. */
  public double radius(Plane plane) {
    Vec3 spacing = plane.grid().spacing();
    return width.get() * Math.min(spacing.get(plane.across()), spacing.get(plane.down())) / 2;
  }

  /** Returns the work after a stroke of the present brush. */
  public Work stroke(Work work, Figure figure) {
    if (tool.get() == Tool.ERASER) {
      return work.with(erased(work, figure));
    }
    boolean background = tool.get() == Tool.BACKGROUND;
    Marking seeded =
        work.marking()
            .withSeeds(
                figure.on(work.marking().seeds(), background ? Marking.BACKGROUND : object.get()));
    return work.single()
        .filter(_ -> !reruns(work))
        .map(shown ->
            seeded
                .corrections()
                .getOrDefault(shown.number(), shown)
                .painted(figure, background ? 0 : object.get()))
        .map(corrected -> work.with(seeded.withCorrection(corrected)).picking(List.of(corrected)))
        .orElseGet(() -> work.with(seeded));
  }

  /** Returns whether a stroke is followed by a run, which makes a correction needless. */
  public boolean reruns(Work work) {
    return live.get() && work.single().map(shown -> shown.provenance().isPresent()).orElse(true);
  }

  /** A polygon that is cut stays as the voxels that remain of it; a line that is touched goes. */
  private static Marking erased(Work work, Figure figure) {
    Marking old = work.marking();
    SparseLabels start = figure.on(old.start(), 0);
    boolean cut = !start.counts().equals(old.start().counts());
    List<Curve> curves =
        old.curves().stream()
            .filter(curve ->
                curve.closed()
                    ? !cut
                    : curve.points().stream().map(old.grid()::voxel).noneMatch(figure::holds))
            .toList();
    Marking erased = old.withSeeds(figure.on(old.seeds(), 0)).withStart(start, curves);
    return work.single()
        .filter(Finding::corrected)
        .map(shown -> erased.withCorrection(shown.restored(figure, work.original(shown))))
        .orElse(erased);
  }
}
