package org.isofront.pipeline.round;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.GoldenSection;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Resampling;
import org.jspecify.annotations.Nullable;

/**
 * An image, and the working grids cut from it. Boxes are in the image's own voxels, spacings in the
 * anatomical frame.
 */
public final class Workspace {
  /** A spacing this close to the image's own is not worth the blur of resampling. */
  private static final double TOLERANCE = 0.08;

  private static final int SAMPLE = 1 << 14;

  private final Image image;
  private final Grid whole;
  private volatile @Nullable Image lastPart;

  public Workspace(Image image) {
    this.image = image;
    whole = Reorientation.canonical(image.grid()).target();
  }

  public Image image() {
    return image;
  }

  /** Returns the image's grid in the anatomical frame. */
  public Grid whole() {
    return whole;
  }

  /** Returns the working grid of a box at the image's own spacing. */
  public Grid grid(Box box) {
    return Reorientation.toward(image.grid().crop(box), whole.direction()).target();
  }

  public Grid grid(Box box, Vec3 spacing) {
    Vec3 own = whole.spacing();
    return Resampling.withSpacing(
        grid(box),
        Vec3.of(axis ->
            Math.abs(spacing.get(axis) / own.get(axis) - 1) < TOLERANCE
                ? own.get(axis)
                : spacing.get(axis)));
  }

  /** Returns the scan on a working grid, normalised as given, or else by what it holds. */
  public Scan scan(Grid grid, Optional<List<Normalisation>> normalisations) {
    Image part = part(grid);
    return Scan.of(
        part,
        whole,
        normalisations.orElseGet(
            () -> Parallel.map(part.channelCount(), c -> normalisation(c, part))));
  }

  /** Rounds that follow each other often work on the same grid. */
  private Image part(Grid grid) {
    Image part = lastPart;
    if (part == null || !part.grid().equals(grid)) {
      part =
          new Image(
              grid,
              Parallel.map(
                  image.channelCount(),
                  c ->
                      new Image.Channel(
                          image.channels().get(c).name(),
                          Transfer.move(image.channel(c), grid).values())));
      lastPart = part;
    }
    return part;
  }

  /** A resampled part will not do, for averaging mixes padding with what lies beside it. */
  private Normalisation normalisation(int channel, Image part) {
    Grid grid = part.grid();
    boolean resampled = image.grid().covering(grid).voxelCount() != grid.voxelCount();
    return Normalisation.of(resampled ? sample(channel, grid) : part.channel(channel));
  }

  /**
   * Returns the image's own voxels under a working grid, or an even sample of many, in an order
   * that does not depend on how they are stored.
   */
  private ScalarMap sample(int channel, Grid working) {
    Box box = image.grid().covering(working);
    Grid part = image.grid().crop(box);
    Reorientation order = Reorientation.toward(part, whole.direction());
    int count = Math.min(SAMPLE, part.voxelCount());
    ScalarMap values = image.channel(channel);
    return ScalarMap.of(
        Grid.ofPixels(count, 1, 1),
        i -> {
          int source = order.sourceIndex(GoldenSection.spread(i, count, part.voxelCount()));
          return values.get(
              box.x0() + part.coordinate(source, 0),
              box.y0() + part.coordinate(source, 1),
              box.z0() + part.coordinate(source, 2));
        });
  }

  public static List<Normalisation> normalisations(Scan scan) {
    return IntStream.range(0, scan.channelCount()).mapToObj(scan::normalisation).toList();
  }

  /** Returns the geometric mean of a grid's sides, in its unit. */
  public static double side(Grid grid) {
    return Math.pow(grid.voxelCount() * grid.voxelVolume(), 1.0 / grid.dimensions());
  }
}
