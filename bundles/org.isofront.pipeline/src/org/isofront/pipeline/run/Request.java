package org.isofront.pipeline.run;

import java.util.List;
import java.util.Optional;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;

/**
 * One case to segment, with what the user adds to it.
 *
 * @param init first masks, one object per value
 * @param curves first polygons and lines in the world; the closed ones must also be filled in
 *     {@code init}
 * @param region the voxels to which the result is confined
 * @param probability whether the result should hold probabilities
 */
public record Request(
    Image image,
    Optional<Labelling> seeds,
    Optional<LabelMap> init,
    List<Curve> curves,
    Box region,
    boolean probability) {
  public static Request of(Image image) {
    return new Request(
        image, Optional.empty(), Optional.empty(), List.of(), image.grid().bounds(), false);
  }

  /**
   * Adds seeds, which are refused if they lie on another grid or if one object covers most of the
   * image.
   */
  public Request withSeeds(Labelling labels) {
    Labelling aligned = labels.on(image.grid(), "the seeds and the image");
    aligned.checkSeeds();
    return new Request(image, Optional.of(aligned), init, curves, region, probability);
  }

  /**
   * Adds seeds at voxel indices. Object points belong to the first object of the seeds, or else
   * have the value 1.
   */
  public Request withPoints(List<Vec3> object, List<Vec3> background) {
    if (object.isEmpty() && background.isEmpty()) {
      return this;
    }
    Labelling marked =
        seeds
            .map(old ->
                new Labelling(
                    new LabelMap(image.grid(), old.map().labels().clone()),
                    old.background(),
                    old.unmarked()))
            .orElseGet(() -> Labelling.seeds(new LabelMap(image.grid())));
    int value =
        seeds.flatMap(old -> old.targets().stream().findFirst()).map(Target::value).orElse(1);
    object.forEach(point -> marked.map().labels()[index(point)] = (short) value);
    background.forEach(point -> marked.map().labels()[index(point)] = (short) marked.background());
    return new Request(image, Optional.of(marked), init, curves, region, probability);
  }

  public Request withInit(LabelMap first) {
    LabelMap aligned =
        Labelling.truth(first).on(image.grid(), "the first mask and the image").map();
    return new Request(image, seeds, Optional.of(aligned), curves, region, probability);
  }

  public Request withCurves(List<Curve> first) {
    return new Request(image, seeds, init, List.copyOf(first), region, probability);
  }

  public Request within(Box box) {
    Box inside = box.intersect(image.grid().bounds());
    if (inside.isEmpty()) {
      throw new InputException(
          "the region of interest holds no voxel of the image, whose size is "
              + image.grid().sizeText());
    }
    return new Request(image, seeds, init, curves, inside, probability);
  }

  public Request withProbability() {
    return new Request(image, seeds, init, curves, region, true);
  }

  private int index(Vec3 point) {
    int x = (int) Math.round(point.x());
    int y = (int) Math.round(point.y());
    int z = (int) Math.round(point.z());
    if (!image.grid().bounds().contains(x, y, z)) {
      throw new InputException(
          "the point "
              + point
              + " lies outside the image, whose size is "
              + image.grid().sizeText()
              + "; points are voxel indices from 0");
    }
    return image.grid().index(x, y, z);
  }
}
