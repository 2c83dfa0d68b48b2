package org.isofront.model.multiphase;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.numerics.Pointwise;

/**
 * Gives each class the signs of the level sets by Gray's code, so that one front alone parts
 * classes of neighbouring intensity. The first level set is positive on the class that prevails in
 * the start.
 */
final class Coding {
  private final Grid grid;
  private final int classCount;
  private final byte[] classOfVoxel;
  private final int complement;

  Coding(Classes classes, float[][] channels, Mask start) {
    grid = start.grid();
    classCount = classes.means().length;
    classOfVoxel = new byte[grid.voxelCount()];
    int[] votes = new int[classCount];
    double[] row = new double[channels.length];
    for (int voxel = 0; voxel < classOfVoxel.length; voxel++) {
      for (int c = 0; c < row.length; c++) {
        row[c] = channels[c][voxel];
      }
      classOfVoxel[voxel] = (byte) classes.nearest(row);
      votes[classOfVoxel[voxel]] += start.inside()[voxel] ? 1 : 0;
    }
    complement =
        ~gray(
                IntStream.range(0, classCount)
                    .boxed()
                    .max(Comparator.comparingInt(k -> votes[k]))
                    .orElseThrow())
            & 1;
  }

  private static int gray(int rank) {
    return rank ^ rank >> 1;
  }

  int bandCount() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(classCount - 1);
  }

  /** A code that no class has counts for the brightest. */
  int[] regionOfCode() {
    int[] regions = new int[1 << bandCount()];
    for (int rank = 0; rank < regions.length; rank++) {
      regions[gray(rank) ^ complement] = Math.min(rank, classCount - 1);
    }
    return regions;
  }

  Mask inside(int band) {
    return Pointwise.mask(
        grid, voxel -> ((gray(classOfVoxel[voxel]) ^ complement) >> band & 1) == 1);
  }
}
