package org.isofront.workbench.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.isofront.image.Box;
import org.isofront.image.Mask;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.SparseLabels;

/**
 * A row of the results: the outcome of a run, a mask from a file, or a corrected copy of either.
 *
 * @param nested the mask of each object, if they overlap so that the labels cannot hold them
 */
public record Finding(
    int number,
    boolean corrected,
    String name,
    Frame frame,
    List<Target> targets,
    Map<Target, SparseLabels> nested,
    Optional<Provenance> provenance,
    Replay replay,
    Optional<FeatureList> features) {

  /** Returns a mask that was made elsewhere. It gets its number from {@link Work#with(Finding)}. */
  public static Finding of(String name, SparseLabels labels) {
    return new Finding(
        0,
        false,
        name,
        new Frame(labels),
        labels.counts().keySet().stream().map(Target::of).toList(),
        Map.of(),
        Optional.empty(),
        Replay.NONE,
        Optional.empty());
  }

  /** Returns what tells this row from the others, such as "3" or "3c". */
  public String id() {
    return number + (corrected ? "c" : "");
  }

  public String title() {
    return corrected ? name + ", corrected" : name;
  }

  public SparseLabels labels() {
    return frame.labels();
  }

  /** Returns the voxels of one object in a box. */
  public Mask mask(Target target, Box box) {
    return nested.getOrDefault(target, labels()).crop(box).mask(label -> label == target.value());
  }

  /** Returns the volume of one object, or in 2D its area. */
  public double volume(Target target) {
    return nested.getOrDefault(target, labels()).counts().getOrDefault(target.value(), 0L)
        * labels().grid().voxelVolume();
  }

  Finding numbered(int assigned) {
    return new Finding(
        assigned, corrected, name, frame, targets, nested, provenance, replay, features);
  }

  /** Returns a corrected copy in which a figure has one label, or 0. */
  public Finding painted(Figure figure, int label) {
    Map<Target, SparseLabels> masks = new HashMap<>(nested);
    masks.replaceAll(
        (target, mask) -> label == 0 || label == target.value() ? figure.on(mask, label) : mask);
    boolean known = label == 0 || targets.stream().anyMatch(target -> target.value() == label);
    return corrected(
        figure.on(labels(), label),
        known ? targets : Stream.concat(targets.stream(), Stream.of(Target.of(label))).toList(),
        masks);
  }

  /** Returns a corrected copy that is like the original again within a figure. */
  public Finding restored(Figure figure, Finding original) {
    BinaryOperator<SparseLabels> restore =
        (own, first) -> figure.on(own, (x, y, z, _) -> first.get(x, y, z));
    Map<Target, SparseLabels> masks = new HashMap<>(nested);
    masks.replaceAll(
        (target, mask) -> restore.apply(mask, original.nested.getOrDefault(target, mask)));
    return corrected(restore.apply(labels(), original.labels()), targets, masks);
  }

  private Finding corrected(
      SparseLabels labels, List<Target> objects, Map<Target, SparseLabels> masks) {
    return new Finding(
        number,
        true,
        name,
        new Frame(labels).withMaps(frame.maps()),
        objects,
        Map.copyOf(masks),
        provenance,
        Replay.NONE,
        features);
  }
}
