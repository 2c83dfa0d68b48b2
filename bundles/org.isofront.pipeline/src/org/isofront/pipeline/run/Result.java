package org.isofront.pipeline.run;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.isofront.api.Status;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;

/**
 * The objects found in one case. It holds nothing of the services that made it.
 *
 * @param versions the version of each service that was used, by {@code kind/id}
 */
public record Result(Grid grid, List<Segment> segments, Map<String, String> versions) {
  /**
   * Returns whether objects nest or overlap by their definition, so that one label map cannot hold
   * them.
   */
  public boolean overlapping() {
    return segments.stream()
        .anyMatch(one ->
            segments.stream()
                .anyMatch(other -> one != other && one.target().overlaps(other.target())));
  }

  /** Returns all objects as one map of their values; where they overlap, the later one shows. */
  public LabelMap labels() {
    LabelMap labels = new LabelMap(grid);
    for (Segment segment : segments) {
      Box box = segment.box();
      short[] part = labels.crop(box).labels();
      short value = (short) segment.target().value();
      segment.part().forEachRun((from, to) -> Arrays.fill(part, from, to, value));
      box.copy(part, grid.bounds(), labels.labels());
    }
    return labels;
  }

  /** Returns the status of the first object that did not converge, if there is one. */
  public Status status() {
    return segments.stream()
        .map(Segment::status)
        .filter(status -> status != Status.CONVERGED)
        .findFirst()
        .orElse(Status.CONVERGED);
  }

  public int iterations() {
    return segments.stream().mapToInt(Segment::iterations).sum();
  }
}
