package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** What the runner expects of every feature extractor. */
public abstract class FeatureContract<S extends Record> extends ServiceContract<S> {
  private final FeatureExtractor<S> extractor;

  protected FeatureContract(FeatureExtractor<S> extractor, String... changes) {
    super(extractor, changes);
    this.extractor = extractor;
  }

  @Test
  public void everyValueIsFiniteEvenInAFlatImage() {
    for (Phantom phantom : phantoms()) {
      for (Phantom shown : List.of(phantom, phantom.mapped(_ -> 7))) {
        for (float[] column : read(prepare(shown, phantom), shown.grid(), all(shown))) {
          assertFinite(column, "a feature");
        }
      }
    }
  }

  @Test
  public void aVoxelHasTheSameFeaturesWhicheverOthersAreRead() {
    for (Phantom phantom : phantoms()) {
      FeatureSource source = prepare(phantom, phantom);
      float[][] whole = read(source, phantom.grid(), all(phantom));
      for (int voxel = 0; voxel < phantom.grid().voxelCount(); voxel += 997) {
        float[][] alone = read(source, phantom.grid(), new int[] {voxel});
        for (int feature = 0; feature < whole.length; feature++) {
          assertEquals(whole[feature][voxel], alone[feature][0], 1e-3, "feature " + feature);
        }
      }
    }
  }

  @Test
  public void theNamesDoNotDependOnTheScan() {
    Phantom other = Phantom.ball(Grid.ofPixels(40, 90, 1), new Vec3(20, 30, 0), 9);
    List<FeatureGroup> groups = prepare(disc(), disc()).groups();
    assertFalse(groups.isEmpty(), "there are no features");
    assertEquals(groups, prepare(other, disc()).groups());
  }

  private FeatureSource prepare(Phantom phantom, Phantom typical) {
    return extractor.prepare(
        phantom.scan(), extractor.configure(typical.scan(), settings), settings);
  }

  private static int[] all(Phantom phantom) {
    return IntStream.range(0, phantom.grid().voxelCount()).toArray();
  }

  private static float[][] read(FeatureSource source, Grid grid, int[] voxels) {
    float[][] columns =
        new float[source.groups().stream().mapToInt(FeatureGroup::size).sum()][voxels.length];
    source.read(Voxels.of(grid, voxels), columns);
    return columns;
  }
}
