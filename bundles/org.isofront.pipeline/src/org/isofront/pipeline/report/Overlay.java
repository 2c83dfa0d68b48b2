package org.isofront.pipeline.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;

/**
 * A result in colour over its scan, at true aspect, with the truth as a yellow line if there is
 * one. A volume is shown as radiologists see it, on the three planes that cut most of the objects.
 */
public final class Overlay {
  private static final double FILL = 0.22;
  private static final double CLIPPED = 0.005;

  private final Grid grid;
  private final List<ScalarMap> channels;
  private final LabelMap result;
  private final LabelMap truth;
  private final double black;
  private final double white;

  public Overlay(Image image, LabelMap result) {
    this(image, result, new LabelMap(image.grid()));
  }

  /** Takes labels that lie on the image's grid. */
  public Overlay(Image image, LabelMap result, LabelMap truth) {
    Grid stored = image.grid();
    Reorientation order =
        stored.nz() > 1
            ? Reorientation.canonical(stored)
            : Reorientation.toward(stored, stored.direction());
    grid = order.target();
    channels =
        IntStream.range(0, Colours.isColour(image) ? 3 : 1)
            .mapToObj(c -> order.apply(image.channel(c)))
            .toList();
    this.result = order.apply(result);
    this.truth = order.apply(truth);
    List<Quantiles> values =
        channels.stream().map(channel -> Quantiles.of(channel.values())).toList();
    black = values.stream().mapToDouble(channel -> channel.at(CLIPPED)).min().orElseThrow();
    white =
        values.stream()
            .mapToDouble(channel -> channel.at(channel.at(1 - CLIPPED) > black ? 1 - CLIPPED : 1))
            .max()
            .orElseThrow();
  }

  /** Draws each plane so that the image's longest side has the given number of pixels. */
  public Picture draw(int side) {
    return draw(grid.bounds(), side);
  }

  /** Draws likewise the truth and its surroundings, or all if there is no truth. */
  public Picture closeUp(int side) {
    Box object = grid.boundsOf(i -> truth.get(i) != 0);
    return draw(
        object.isEmpty() ? grid.bounds() : grid.around(object, 0.6 * longest(object)), side);
  }

  private Picture draw(Box view, int side) {
    double pixel = longest(view) / side;
    return Picture.row(
        IntStream.of(2, 1, 0)
            .limit(grid.nz() > 1 ? 3 : 1)
            .mapToObj(axis -> plane(view, axis, pixel))
            .toList());
  }

  private double longest(Box box) {
    return IntStream.range(0, grid.dimensions())
        .mapToDouble(axis -> extent(box, axis))
        .max()
        .orElseThrow();
  }

  private double extent(Box box, int axis) {
    return box.size(axis) * grid.spacing().get(axis);
  }

  private Picture plane(Box view, int normal, double pixel) {
    int across = normal == 0 ? 1 : 0;
    int down = normal == 2 ? 1 : 2;
    int[] columns = offsets(view, across, pixel, false);
    int[] rows =
        offsets(view, down, pixel, grid.nz() > 1 && grid.direction().column(down).z() > 0.7);
    int slice = fullestSlice(normal) * grid.stride(normal);
    int width = columns.length;
    IntBinaryOperator voxel =
        (x, y) ->
            slice + columns[Math.clamp(x, 0, width - 1)] + rows[Math.clamp(y, 0, rows.length - 1)];
    int[] rgb = new int[width * rows.length];
    Parallel.each(
        rows.length,
        y -> {
          for (int x = 0; x < width; x++) {
            rgb[y * width + x] = colour(voxel, x, y);
          }
        });
    return new Picture(width, rows.length, rgb);
  }

  /** Returns, for each pixel along an axis, its voxel's offset in the array. */
  private int[] offsets(Box view, int axis, double pixel, boolean reversed) {
    int[] offsets = new int[(int) Math.max(1, Math.round(extent(view, axis) / pixel))];
    Arrays.setAll(
        offsets,
        i ->
            grid.stride(axis)
                * (view.start(axis)
                    + (int)
                        ((reversed ? offsets.length - i - 0.5 : i + 0.5)
                            * view.size(axis)
                            / offsets.length)));
    return offsets;
  }

  /** The truth decides if there is one, so that all results for a case show the same slices. */
  private int fullestSlice(int normal) {
    short[] labels = (truth.values().isEmpty() ? result : truth).labels();
    int[] counts = new int[grid.size(normal)];
    IntStream.range(0, labels.length)
        .filter(i -> labels[i] != 0)
        .forEach(i -> counts[grid.coordinate(i, normal)]++);
    return IntStream.range(0, counts.length)
        .reduce(counts.length / 2, (best, slice) -> counts[slice] > counts[best] ? slice : best);
  }

  private int colour(IntBinaryOperator voxel, int x, int y) {
    int here = voxel.applyAsInt(x, y);
    int label = result.get(here);
    if (isOutline(truth, voxel, x, y, 1)) {
      return LabelColours.TRUTH;
    }
    int scan =
        channels.size() == 1
            ? level(0, here) * 0x010101
            : level(0, here) << 16 | level(1, here) << 8 | level(2, here);
    return label == 0
        ? scan
        : LabelColours.blend(
            scan, LabelColours.of(result, label), isOutline(result, voxel, x, y, 2) ? 1 : FILL);
  }

  private int level(int primary, int voxel) {
    double value = channels.get(primary).values()[voxel];
    return white > black
        ? Math.clamp(Math.round(255 * (value - black) / (white - black)), 0, 255)
        : 128;
  }

  private static boolean isOutline(
      LabelMap labels, IntBinaryOperator voxel, int x, int y, int width) {
    int label = labels.get(voxel.applyAsInt(x, y));
    return label != 0
        && (labels.get(voxel.applyAsInt(x - width, y)) != label
            || labels.get(voxel.applyAsInt(x + width, y)) != label
            || labels.get(voxel.applyAsInt(x, y - width)) != label
            || labels.get(voxel.applyAsInt(x, y + width)) != label);
  }
}
