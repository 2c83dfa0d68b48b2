package org.isofront.levelset.shape;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.image.Reorientation;

/** The masks from which a prior takes its shape. */
public final class Prototypes {
  private Prototypes() {}

  /**
   * Returns the non-zero voxels of a user's file, in the axis order of a scan.
   *
   * @param parameter names the setting in messages
   */
  public static Mask given(Image file, Grid scan, String parameter) {
    if (file.grid().dimensions() != scan.dimensions()) {
      throw new InputException(
          parameter
              + " is a "
              + file.grid().dimensions()
              + "D mask, but the image is "
              + scan.dimensions()
              + "D; give a mask of the image's kind");
    }
    Mask mask =
        Mask.of(
            file.grid(),
            i -> file.channels().stream().anyMatch(channel -> Math.abs(channel.values()[i]) > 0));
    if (!hasOutline(mask)) {
      throw new InputException(
          parameter
              + " has no outline, as all or none of its voxels are zero; give a mask with the shape on zeros");
    }
    return Reorientation.toward(mask.grid(), scan.direction()).apply(mask);
  }

  /**
   * Returns at most so many of the training masks that have an outline, evenly chosen, each cropped
   * to near its object.
   */
  public static List<Mask> among(List<Mask> masks, int most) {
    List<Mask> usable = masks.stream().filter(Prototypes::hasOutline).toList();
    int count = Math.min(most, usable.size());
    return IntStream.range(0, count)
        .mapToObj(i -> cropped(usable.get(i * usable.size() / count)))
        .toList();
  }

  private static Mask cropped(Mask mask) {
    return mask.crop(
        mask.grid().around(mask.bounds(), Spread.radius(mask.volume(), mask.grid().dimensions())));
  }

  private static boolean hasOutline(Mask mask) {
    int count = mask.count();
    return count > 0 && count < mask.grid().voxelCount();
  }
}
