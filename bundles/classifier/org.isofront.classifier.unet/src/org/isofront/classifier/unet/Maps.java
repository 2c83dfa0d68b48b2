package org.isofront.classifier.unet;

import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gathered;
import org.isofront.numerics.Rows;

/**
 * Some values per voxel, side by side, on a lattice with a rim of zeros, so that no convolution
 * tests for the border.
 *
 * @param starts where each voxel's values begin, x running fastest
 */
record Maps(Box box, int width, int[] starts, float[] values) {
  static Maps zeros(Box box, int width) {
    int[] starts = new int[box.voxelCount()];
    int rim = box.size(2) > 1 ? 1 : 0;
    int row = box.size(0) + 2;
    int rows = box.size(1) + 2;
    for (int z = 0, i = 0; z < box.size(2); z++) {
      for (int y = 0; y < box.size(1); y++) {
        for (int x = 0; x < box.size(0); x++) {
          starts[i++] = (((z + rim) * rows + y + 1) * row + x + 1) * width;
        }
      }
    }
    return new Maps(box, width, starts, new float[(box.size(2) + 2 * rim) * rows * row * width]);
  }

  /** Returns the maps that hold some channels, which share a grid. */
  static Maps of(List<ScalarMap> channels) {
    Maps maps = zeros(channels.getFirst().grid().bounds(), channels.size());
    for (int c = 0; c < channels.size(); c++) {
      maps.set(c, channels.get(c).values());
    }
    return maps;
  }

  Maps blank() {
    return new Maps(box, width, starts, new float[values.length]);
  }

  float[] get(int channel) {
    float[] map = new float[starts.length];
    for (int i = 0; i < map.length; i++) {
      map[i] = values[starts[i] + channel];
    }
    return map;
  }

  void set(int channel, float[] map) {
    for (int i = 0; i < map.length; i++) {
      values[starts[i] + channel] = map[i];
    }
  }

  Maps crop(Box part) {
    Maps crop = zeros(part.relativeTo(part), width);
    crop.paste(crop.box, this, box.relativeTo(part));
    return crop;
  }

  /** Fills a part from the first of some other maps, which lie at a place in these. */
  void paste(Box part, Maps source, Box place) {
    for (int z = part.z0(); z < part.z1(); z++) {
      for (int y = part.y0(); y < part.y1(); y++) {
        int from = source.starts[place.index(part.x0(), y, z)];
        int to = starts[box.index(part.x0(), y, z)];
        for (int x = 0; x < part.size(0); x++) {
          System.arraycopy(source.values, from + x * source.width, values, to + x * width, width);
        }
      }
    }
  }

  Rows rows() {
    return new Rows(values, starts, width);
  }

  /** Returns a matrix with a row per voxel, which holds all values under a kernel there. */
  Gathered neighbourhoods(Box kernel) {
    int[] columns = new int[kernel.voxelCount() * width];
    int next = 0;
    for (int z = kernel.z0(); z < kernel.z1(); z++) {
      // A single slice has no rim, and stands in for its own neighbours.
      int slice = box.size(2) > 1 ? z * (box.size(1) + 2) : 0;
      for (int y = kernel.y0(); y < kernel.y1(); y++) {
        int first = ((slice + y) * (box.size(0) + 2) + kernel.x0()) * width;
        for (int i = 0; i < kernel.size(0) * width; i++) {
          columns[next++] = first + i;
        }
      }
    }
    return new Gathered(values, starts, columns);
  }

  /** Returns, for each voxel of a finer lattice, the row of the cell of voxels that it is in. */
  Rows over(Box fine, Box cell) {
    int[] parents = new int[fine.voxelCount()];
    int shift = cell.size(0) - 1;
    for (int z = 0, i = 0; z < fine.size(2); z++) {
      for (int y = 0; y < fine.size(1); y++) {
        int first = box.index(0, y / cell.size(1), z / cell.size(2));
        for (int x = 0; x < fine.size(0); x++) {
          parents[i++] = starts[first + (x >> shift)];
        }
      }
    }
    return new Rows(values, parents, width);
  }
}
