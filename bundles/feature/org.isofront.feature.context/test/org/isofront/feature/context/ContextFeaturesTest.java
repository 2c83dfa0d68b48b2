package org.isofront.feature.context;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.feature.Voxels;
import org.isofront.contract.FeatureContract;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

class ContextFeaturesTest extends FeatureContract<ContextFeatures.Settings> {
  ContextFeaturesTest() {
    super(new ContextFeatures(), "mirror=true");
  }

  @Test
  void positionIsInTheWholeScanAndASymmetricScanHasNoAsymmetry() {
    Grid whole = Grid.ofPixels(100, 40, 1);
    Image image = Image.of(ScalarMap.of(whole, i -> Math.abs(whole.coordinate(i, 0) - 49.5)));
    Scan part =
        Scan.of(image.crop(new Box(20, 5, 0, 90, 40, 1)), whole, List.of(new Normalisation(0, 1)));
    ContextFeatures features = new ContextFeatures();
    float[][] columns = new float[4][1];
    features
        .prepare(part, State.EMPTY, Settings.of(features, "samples=0", "mirror=true"))
        .read(Voxels.of(part.grid(), new int[] {part.grid().index(42, 15, 0)}), columns);
    assertArrayEquals(
        new float[] {0.25f, 0.025f, 0},
        new float[] {columns[0][0], columns[1][0], columns[2][0]},
        1e-4f);
  }
}
