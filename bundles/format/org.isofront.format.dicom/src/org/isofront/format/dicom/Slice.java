package org.isofront.format.dicom;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.format.Folders;
import org.isofront.api.format.Limits;
import org.isofront.image.Vec3;

/**
 * One frame of a file.
 *
 * @param position the centre of its first pixel, if the file tells it
 */
record Slice(
    Instance instance,
    int frame,
    PixelFormat format,
    Attributes attributes,
    Plane plane,
    Optional<Vec3> position) {
  /** The order among frames at one position: by time, then echo, then kind of image. */
  static final Comparator<Slice> ACQUISITION =
      by(
              Tag.TEMPORAL_INDEX,
              Tag.TEMPORAL_POSITION,
              Tag.TRIGGER_TIME,
              Tag.ECHO_NUMBER,
              Tag.EFFECTIVE_ECHO_TIME,
              Tag.ECHO_TIME)
          .thenComparing(slice -> slice.attributes.text(Tag.IMAGE_TYPE))
          .thenComparing(by(Tag.ACQUISITION_NUMBER, Tag.ACQUISITION_TIME, Tag.INSTANCE_NUMBER))
          .thenComparingInt(Slice::frame);

  private static Comparator<Slice> by(Tag... tags) {
    return Stream.of(tags)
        .map(tag -> Comparator.<Slice>comparingDouble(slice -> slice.attributes.rank(tag)))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  /** Frames without positions of their own follow the first along the normal. */
  static List<Slice> of(Instance instance) throws IOException {
    PixelFormat format = PixelFormat.of(instance);
    instance.checkHoldsPixels(format);
    List<Attributes> perFrame = instance.attributes().perFrame();
    if (instance.frameCount() > Folders.MAX_ENTRIES
        || (!perFrame.isEmpty() && perFrame.size() < instance.frameCount())) {
      throw Limits.damaged(
          "it describes " + perFrame.size() + " of its " + instance.frameCount() + " frames");
    }
    double[] offsets = instance.attributes().numbers(Tag.GRID_FRAME_OFFSETS);
    return IntStream.range(0, instance.frameCount())
        .mapToObj(frame -> {
          Attributes attributes = instance.attributes().ofFrame(frame);
          Plane plane = Plane.of(attributes);
          boolean ownPosition = !perFrame.isEmpty() && perFrame.get(frame).has(Tag.POSITION);
          double offset =
              frame < offsets.length
                  ? offsets[frame] - offsets[0]
                  : frame * nominalStep(attributes);
          return new Slice(
              instance,
              frame,
              format,
              attributes,
              plane,
              position(attributes)
                  .map(first -> ownPosition ? first : first.plus(plane.normal().times(offset))));
        })
        .toList();
  }

  private static Optional<Vec3> position(Attributes attributes) {
    double[] position = attributes.numbers(Tag.POSITION);
    return position.length == 0 ? Optional.empty() : Optional.of(Vec3.of(axis -> position[axis]));
  }

  /**
   * Returns the distance between slices where no positions tell it; nuclear medicine gives it a
   * sign.
   */
  static double nominalStep(Attributes attributes) {
    return DoubleStream.of(
            attributes.rank(Tag.SPACING_BETWEEN_SLICES), attributes.rank(Tag.SLICE_THICKNESS))
        .filter(step -> step != 0)
        .findFirst()
        .orElse(1);
  }

  /** Returns whether two frames can be slices of one volume. */
  boolean stacksWith(Slice other) {
    boolean separateLoops =
        position.isEmpty()
            && instance != other.instance
            && Math.max(instance.frameCount(), other.instance.frameCount()) > 1;
    return format.columns() == other.format.columns()
        && format.rows() == other.format.rows()
        && format.channels() == other.format.channels()
        && position.isPresent() == other.position.isPresent()
        && plane.isLike(other.plane)
        && !separateLoops;
  }
}
