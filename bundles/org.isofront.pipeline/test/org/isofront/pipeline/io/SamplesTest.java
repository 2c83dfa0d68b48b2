package org.isofront.pipeline.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.format.Folders;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The files in samples/ hold two synthetic patterns of 19 x 14 x 2 voxels, written by other
 * programs: pydicom, with libjpeg-turbo, CharLS and OpenJPEG; tifffile; pynrrd; nibabel; and, for
 * those named "tilted", SimpleITK.
 */
class SamplesTest {
  static final ImageFiles FILES = new ImageFiles(Catalogue.fromClassPath());
  static final Path FOLDER =
      Path.of(
          System.getProperty("isofront.root"),
          "bundles/org.isofront.pipeline/test/org/isofront/pipeline/io/samples");
  static final Grid TILTED =
      new Grid(
          19,
          14,
          2,
          new Vec3(0.7, 0.9, 3),
          new Vec3(-90, 12, 40),
          tilt(Math.toRadians(20)),
          Unit.MILLIMETRE);

  private static Mat3 tilt(double angle) {
    return new Mat3(
        new Vec3(1, 0, 0),
        new Vec3(0, Math.cos(angle), Math.sin(angle)),
        new Vec3(0, -Math.sin(angle), Math.cos(angle)));
  }

  static List<Path> samples() throws IOException {
    return Folders.visible(FOLDER);
  }

  static void assertSameGeometry(Grid expected, Grid found) {
    assertEquals(expected.bounds(), found.bounds());
    assertEquals(expected.unit(), found.unit());
    assertEquals(0, expected.spacing().minus(found.spacing()).length(), 1e-4);
    assertEquals(0, expected.origin().minus(found.origin()).length(), 1e-4);
    assertArrayEquals(expected.direction().rowMajor(), found.direction().rowMajor(), 1e-4);
  }

  private static int pattern(int x, int y, int z, int c, boolean smooth) {
    if (smooth) {
      return 4 * x + 7 * y + 20 * z + 15 * c;
    }
    return y > 3 && y < 8 && x > 2 ? 40 : (x * x + 3 * x * y + 7 * y + 50 * z + 31 * c) % 200;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void whatAnotherProgramWroteIsReadVoxelForVoxel(Path sample) {
    String name = sample.getFileName().toString();
    boolean lossy = name.contains("lossy");
    Image image = FILES.read(sample);
    Grid grid = image.grid();
    assertEquals(TILTED.bounds(), grid.bounds());
    assertEquals(name.contains("colour") ? 3 : 1, image.channelCount());
    IntStream.range(0, image.channelCount())
        .forEach(c ->
            assertArrayEquals(
                ScalarMap.of(
                        grid,
                        i ->
                            pattern(
                                grid.coordinate(i, 0),
                                grid.coordinate(i, 1),
                                grid.coordinate(i, 2),
                                c,
                                lossy))
                    .values(),
                image.channel(c).values(),
                lossy ? 3 : 0,
                name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tilted.nii.gz", "tilted.nrrd", "tilted.mha"})
  void theGeometryThatSimpleItkWroteIsRead(String name) {
    assertSameGeometry(TILTED, FILES.read(FOLDER.resolve(name)).grid());
  }

  @ParameterizedTest
  @ValueSource(strings = {"imagej-colour.tif", "channels-colour.ome.tif"})
  void aCalibrationInMicrometresBecomesMillimetres(String name) {
    assertEquals(
        0,
        FILES
            .read(FOLDER.resolve(name))
            .grid()
            .spacing()
            .minus(new Vec3(0.0005, 0.00025, 0.003))
            .length(),
        1e-12);
  }
}
