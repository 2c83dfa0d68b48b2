package org.isofront.feature.gabor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.junit.jupiter.api.Test;

class GaborFeaturesTest {
  @Test
  void aSineAnswersWithItsAmplitudeInItsOwnFilterAlone() {
    Grid grid = Grid.ofPixels(96, 64, 1).withSpacing(new Vec3(0.5, 0.75, 1));
    ScalarMap stripes =
        ScalarMap.of(grid, i -> 7 + 2 * Math.sin(2 * Math.PI * 0.75 * (i / 96) / 3));
    GaborFeatures gabor = new GaborFeatures();
    float[][] columns = new float[4][1];
    gabor
        .prepare(
            Scan.of(Image.of(stripes), grid, List.of(new Normalisation(0, 1))),
            State.EMPTY,
            Settings.of(gabor, "wavelengths=6,16", "orientations=2"))
        .read(Voxels.of(grid, new int[] {grid.index(48, 32, 0)}), columns);
    assertArrayEquals(new float[] {0, 2, 0, 0}, Columns.concatenate(List.of(columns)), 0.03f);
  }
}
