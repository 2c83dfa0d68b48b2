package org.isofront.pipeline.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.isofront.image.Box;
import org.isofront.numerics.IntList;
import org.isofront.pipeline.report.LabelColours;
import org.isofront.pipeline.report.Picture;

/**
 * Paints a slice with its tints. The canvas is cut into cells, the blocks of pixels that show one
 * voxel. Colours are mixed once per cell, so the cost is bounded by the canvas and by the slice,
 * whichever is smaller.
 */
public final class SlicePainter {
  private final Viewport view;
  private final Cells columns;
  private final Cells rows;
  private final int solidWidth;

  /** The cells along one side: the voxel of each, and its first pixel and that after the last. */
  private record Cells(int[] voxels, int[] starts) {
    static Cells of(int pixels, int size, IntToDoubleFunction index) {
      IntList voxels = new IntList();
      IntList starts = new IntList();
      int previous = -1;
      for (int pixel = 0; pixel <= pixels; pixel++) {
        long nearest = pixel < pixels ? Math.round(index.applyAsDouble(pixel)) : -1;
        int voxel = nearest >= 0 && nearest < size ? (int) nearest : -1;
        if (voxel != previous) {
          starts.add(pixel);
          if (voxel >= 0) {
            voxels.add(voxel);
          }
        }
        previous = voxel;
      }
      return new Cells(voxels.toArray(), starts.toArray());
    }

    int count() {
      return voxels.length;
    }
  }

  /** Prepares a view whose solid outlines are a number of pixels wide. */
  public SlicePainter(Viewport view, int solidWidth) {
    this.view = view;
    this.solidWidth = solidWidth;
    Plane plane = view.plane();
    columns =
        Cells.of(
            view.width(),
            plane.grid().size(plane.across()),
            x -> view.voxel(x + 0.5, 0).get(plane.across()));
    rows =
        Cells.of(
            view.height(),
            plane.grid().size(plane.down()),
            y -> view.voxel(0, y + 0.5).get(plane.down()));
  }

  /** Paints one channel in grey, or three as red, green and blue, on a background colour. */
  public Picture paint(
      List<float[]> channels, Contrast contrast, List<Tint> tints, int background) {
    int[] colours = new int[columns.count() * rows.count()];
    for (int c = 0; c < channels.size(); c++) {
      shade(
          channels.get(c), contrast, channels.size() == 1 ? 0x010101 : 0x010000 >> 8 * c, colours);
    }
    List<int[]> keys = tints.stream().map(tint -> keys(tint.keys())).toList();
    for (int i = 0; i < tints.size(); i++) {
      fill(tints.get(i), keys.get(i), colours);
    }
    Picture picture = enlarged(colours, background);
    for (int i = 0; i < tints.size(); i++) {
      if (tints.get(i).outline() != Tint.Outline.NONE) {
        outline(tints.get(i), keys.get(i), picture);
      }
    }
    return picture;
  }

  private void shade(float[] values, Contrast contrast, int primaries, int[] colours) {
    Plane plane = view.plane();
    int step = plane.grid().stride(plane.across());
    int cell = 0;
    for (int row : rows.voxels) {
      int start =
          view.slice() * plane.grid().stride(plane.normal())
              + row * plane.grid().stride(plane.down());
      for (int column : columns.voxels) {
        colours[cell++] += primaries * contrast.brightness(values[start + column * step]);
      }
    }
  }

  private int[] keys(Tint.Keys source) {
    Plane plane = view.plane();
    int[] keys = new int[columns.count() * rows.count()];
    int[] voxel = new int[3];
    voxel[plane.normal()] = view.slice();
    int cell = 0;
    for (int row : rows.voxels) {
      voxel[plane.down()] = row;
      for (int column : columns.voxels) {
        voxel[plane.across()] = column;
        keys[cell++] = source.at(voxel[0], voxel[1], voxel[2]);
      }
    }
    return keys;
  }

  private static void fill(Tint tint, int[] keys, int[] colours) {

    int key = 0;
    int colour = 0;
    for (int cell = 0; cell < keys.length; cell++) {
      if (keys[cell] != 0) {
        if (keys[cell] != key) {
          key = keys[cell];
          colour = tint.colours().applyAsInt(key);
        }
        colours[cell] = LabelColours.blend(colours[cell], colour, tint.opacity());
      }
    }
  }

  private Picture enlarged(int[] colours, int background) {
    Picture picture =
        new Picture(view.width(), view.height(), new int[view.width() * view.height()]);
    Arrays.fill(picture.rgb(), background);
    int[] pixels = picture.rgb();
    for (int row = 0; row < rows.count(); row++) {
      int line = rows.starts[row] * picture.width();
      for (int column = 0; column < columns.count(); column++) {
        for (int x = columns.starts[column]; x < columns.starts[column + 1]; x++) {
          pixels[line + x] = colours[row * columns.count() + column];
        }
      }
      for (int y = rows.starts[row] + 1; y < rows.starts[row + 1]; y++) {
        System.arraycopy(pixels, line, pixels, y * picture.width(), picture.width());
      }
    }
    return picture;
  }

  private void outline(Tint tint, int[] keys, Picture picture) {
    int lineWidth =
        tint.outline() == Tint.Outline.DASHED ? Math.max(1, solidWidth / 2) : solidWidth;
    int half = lineWidth / 2;
    for (int row = 0; row < rows.count(); row++) {
      int top = rows.starts[row] - half;
      for (int column = 0; column < columns.count(); column++) {
        int cell = row * columns.count() + column;
        int left = columns.starts[column] - half;
        if (column > 0 && keys[cell] != keys[cell - 1]) {
          stroke(
              tint,
              Math.max(keys[cell], keys[cell - 1]),
              new Box(left, top, 0, left + lineWidth, rows.starts[row + 1] - half + lineWidth, 1),
              picture);
        }
        if (row > 0 && keys[cell] != keys[cell - columns.count()]) {
          stroke(
              tint,
              Math.max(keys[cell], keys[cell - columns.count()]),
              new Box(
                  left, top, 0, columns.starts[column + 1] - half + lineWidth, top + lineWidth, 1),
              picture);
        }
      }
    }
  }

  private void stroke(Tint tint, int key, Box pixels, Picture picture) {
    int colour = tint.colours().applyAsInt(key);
    int dash = 2 * solidWidth;
    for (int y = Math.max(0, pixels.y0()); y < Math.min(picture.height(), pixels.y1()); y++) {
      for (int x = Math.max(0, pixels.x0()); x < Math.min(picture.width(), pixels.x1()); x++) {
        if (tint.outline() == Tint.Outline.SOLID || (x / dash + y / dash) % 2 == 0) {
          picture.rgb()[x + y * picture.width()] = colour;
        }
      }
    }
  }
}
