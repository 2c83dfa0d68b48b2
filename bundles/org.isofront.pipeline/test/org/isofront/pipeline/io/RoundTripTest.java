package org.isofront.pipeline.io;

import static org.isofront.pipeline.io.SamplesTest.FILES;
import static org.isofront.pipeline.io.SamplesTest.assertSameGeometry;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is written is read back the same. */
class RoundTripTest {
  private static final List<ToDoubleFunction<Random>> VALUES =
      List.of(
          random -> random.nextInt(256),
          random -> random.nextInt(65_536),
          random -> random.nextInt(-32_768, 32_768),
          random -> random.nextGaussian(),
          random -> random.nextInt(1 << 24));

  @TempDir Path folder;

  private static Grid grid(Random random) {
    Grid size = Grid.ofPixels(random.nextInt(1, 9), random.nextInt(1, 9), random.nextInt(1, 4));
    boolean oblique = random.nextBoolean();
    Vec3 first =
        oblique
            ? Vec3.of(_ -> random.nextGaussian()).unit()
            : Mat3.IDENTITY.column(random.nextInt(2)).times(random.nextBoolean() ? 1 : -1);
    Vec3 second =
        first.cross(oblique ? Vec3.of(_ -> random.nextGaussian()) : Mat3.IDENTITY.z()).unit();
    Mat3 direction =
        new Mat3(first, second, first.cross(second).times(random.nextBoolean() ? 1 : -1));
    Grid placed =
        new Grid(
            size.nx(),
            size.ny(),
            size.nz(),
            Vec3.of(_ -> random.nextDouble(0.001, 9)),
            Vec3.of(_ -> random.nextDouble(-300, 300)),
            direction,
            Unit.MILLIMETRE);
    return List.of(size, size.withSpacing(new Vec3(0.5, 0.25, 1)), placed, placed)
        .get(random.nextInt(4));
  }

  private static Image image(Grid grid, ToDoubleFunction<Random> value, Random random) {
    float[][] channels =
        Stream.generate(() -> ScalarMap.of(grid, _ -> value.applyAsDouble(random)).values())
            .limit(random.nextInt(1, 5))
            .toArray(float[][]::new);
    return random.nextBoolean()
        ? Colours.picture(grid, channels)
        : Image.of(
            Stream.of(channels)
                .map(values -> new ScalarMap(grid, values))
                .toArray(ScalarMap[]::new));
  }

  private void assertRoundTrip(Image image, Path file) {
    FILES.write(image, file);
    Image read = FILES.readStored(file, ReadOptions.NONE);
    assertSameGeometry(image.grid(), read.grid());
    assertEquals(image.channelCount(), read.channelCount());
    IntStream.range(0, image.channelCount())
        .forEach(c -> assertArrayEquals(image.channel(c).values(), read.channel(c).values()));
  }

  @ParameterizedTest
  @ValueSource(strings = {".nii", ".NII.GZ", ".nrrd", ".nhdr", ".mha", ".mhd", ".tif"})
  void volumesKeepTheirValuesChannelsAndGeometry(String ending) {
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      assertRoundTrip(
          image(grid(random), VALUES.get(i % VALUES.size()), random),
          folder.resolve("scan 1.5" + ending));
    }
  }

  @Test
  void picturesKeepTheirValues() {
    Random random = new Random(2);
    for (int i = 0; i < 30; i++) {
      assertRoundTrip(
          image(
              Grid.ofPixels(random.nextInt(1, 20), random.nextInt(1, 20), 1),
              VALUES.get(i % 2),
              random),
          folder.resolve("picture.png"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {".nii.gz", ".nrrd", ".seg.nrrd", ".mha", ".tif"})
  void aTiltedMaskKeepsItsLabelsAndItsPlace(String ending) {
    LabelMap labels = LabelMap.of(SamplesTest.TILTED, i -> i % 4 == 3 ? LabelMap.MAX_LABEL : i % 4);
    FILES.write(labels, folder.resolve("mask" + ending));
    LabelMap read = FILES.readLabels(folder.resolve("mask" + ending));
    assertSameGeometry(labels.grid(), read.grid());
    assertArrayEquals(labels.labels(), read.labels());
  }

  @Test
  void aSideTooLongForTheFirstNiftiAndALargeGzippedFileAreKept() {
    assertRoundTrip(
        Image.of(ScalarMap.of(Grid.ofPixels(40_000, 30, 1), i -> i % 977 * 0.5)),
        folder.resolve("long.nii.gz"));
  }

  @Test
  void whatAFormatCannotHoldIsRefusedAndTheOldFileStays() throws IOException {
    Path file = Files.writeString(folder.resolve("old.png"), "old");
    Grid flat = Grid.ofPixels(2, 2, 1);
    Stream.of(
            ScalarMap.filled(flat, 0.5f),
            ScalarMap.filled(flat, -1),
            new ScalarMap(SamplesTest.TILTED))
        .forEach(map -> assertThrows(InputException.class, () -> FILES.write(Image.of(map), file)));
    assertThrows(
        InputException.class, () -> FILES.write(new LabelMap(flat), folder.resolve("mask.jpg")));
    assertEquals("old", Files.readString(file));
    assertArrayEquals(new String[] {"old.png"}, folder.toFile().list());
  }

  @Test
  void detachedDataNeverReplaceAnotherImagesFile() throws IOException {
    Path data = Files.writeString(folder.resolve("scan.zraw"), "old");
    assertThrows(
        InputException.class,
        () -> FILES.write(new LabelMap(SamplesTest.TILTED), folder.resolve("scan.mhd")));
    assertEquals("old", Files.readString(data));
  }
}
