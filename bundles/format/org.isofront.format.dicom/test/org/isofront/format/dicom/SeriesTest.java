package org.isofront.format.dicom;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.isofront.api.format.Series;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the files of a folder become volumes. */
class SeriesTest {
  private final ImageFiles files = new ImageFiles(Catalogue.fromClassPath());
  private int written;

  @TempDir Path folder;

  private Path add(DicomFile file) {
    return file.write(folder.resolve("I" + written++));
  }

  private void addSlices(int... heights) {
    Arrays.stream(heights).forEach(z -> add(DicomFile.slice(z, 10 * z)));
  }

  private String refusal() {
    return assertThrows(InputException.class, () -> files.read(folder)).getMessage();
  }

  private static float[] column(Image image, int channel) {
    return ScalarMap.of(
            Grid.ofPixels(image.grid().nz(), 1, 1), z -> image.channel(channel).get(0, 0, z))
        .values();
  }

  @Test
  void slicesAreOrderedAndSpacedByTheirPositionsAlone() {
    int[] heights = {4, 0, 6, 2};
    int[] numbers = {2, 3, 1, 4};
    IntStream.range(0, 4)
        .forEach(i ->
            add(DicomFile.slice(heights[i], heights[i]).text(Tag.INSTANCE_NUMBER, numbers[i])));
    Image image = files.read(folder);
    assertArrayEquals(new float[] {0, 2, 4, 6}, column(image, 0));
    assertEquals(new Vec3(0.7, 0.9, 2), image.grid().spacing());
  }

  @Test
  void aMissingSliceIsNamedAndFilledOnlyOnRequest() {
    addSlices(0, 2, 4, 8, 10);
    assertTrue(
        refusal()
            .contains(
                "gap between those at 4 and 8 mm is 4 mm instead of 2, so a slice is missing"),
        refusal());
    assertThrows(
        InputException.class,
        () -> files.read(List.of(folder), ReadOptions.NONE.withResampleTo(folder)));
    Image even = files.read(List.of(folder), ReadOptions.NONE.withEvenSlices());
    assertArrayEquals(new float[] {0, 20, 40, 60, 80, 100}, column(even, 0));
    assertEquals(2, even.grid().spacing().z());
  }

  @Test
  void positionsRoundedToATenthAreEven() {
    IntStream.range(0, 9).forEach(z -> add(DicomFile.slice(Math.round(6.25 * z) / 10.0, z)));
    assertEquals(0.625, files.read(folder).grid().spacing().z(), 1e-9);
  }

  @Test
  void aGantryTiltIsNamedAndOnRequestUndoneInPlace() {
    IntStream.range(0, 3)
        .forEach(z ->
            add(
                DicomFile.slice(0, 0)
                    .pixels(1, 2, 3, 4, 5, 6)
                    .text(Tag.POSITION, "0\\" + 0.9 * z + "\\" + 0.9 * z)));
    assertTrue(refusal().contains("gantry tilt of 45 degrees"), refusal());
    Image even = files.read(List.of(folder), ReadOptions.NONE.withEvenSlices());
    Vec3 last = even.grid().voxel(new Vec3(1.4, 2.7, 1.8));
    assertEquals(6, even.channel(0).interpolate(last.x(), last.y(), last.z()), 1e-4);
  }

  @Test
  void echoesBecomeChannelsInTheirOrder() {
    for (int z : new int[] {1, 0}) {
      add(DicomFile.slice(z, 200 + z).text(Tag.ECHO_TIME, "100"));
      add(DicomFile.slice(z, 100 + z).text(Tag.ECHO_TIME, "20"));
    }
    assertArrayEquals(new float[] {100, 101}, column(files.read(folder), 0));
    assertArrayEquals(new float[] {200, 201}, column(files.read(folder), 1));
    add(DicomFile.slice(2, 102).text(Tag.ECHO_TIME, "20"));
    assertTrue(refusal().contains("a slice is missing or doubled"), refusal());
  }

  @Test
  void strayFilesCopiesAndLocalizersArePassedOver() throws IOException {
    addSlices(0, 2, 4);
    Files.copy(folder.resolve("I0"), folder.resolve("I0 copy"));
    Files.writeString(folder.resolve("notes.txt"), "notes".repeat(99));
    Files.writeString(folder.resolve(".DS_Store"), "");
    add(
        DicomFile.slice(0, 1)
            .text(Tag.IMAGE_TYPE, "ORIGINAL\\PRIMARY\\LOCALIZER")
            .text(Tag.ORIENTATION, "0\\1\\0\\0\\0\\-1"));
    add(new DicomFile().text(Tag.IMAGE_TYPE, "REPORT".repeat(30)));
    Image image = files.read(folder);
    assertEquals(1, image.channelCount());
    assertArrayEquals(new float[] {0, 20, 40}, column(image, 0));
  }

  @Test
  void aLastSliceThatIsCutOffIsNamed() throws IOException {
    addSlices(0, 2);
    Path last = add(DicomFile.slice(4, 1));
    Files.write(last, Arrays.copyOf(Files.readAllBytes(last), (int) Files.size(last) - 3));
    assertTrue(refusal().startsWith(last + ": the file is cut off"), refusal());
  }

  @Test
  void severalSeriesAreListedWithoutThePatientAndChosenByNumber() {
    addSlices(0, 2);
    IntStream.of(-1, 1, 3)
        .forEach(z -> DicomFile.slice(z, 100 + z).series(12).write(folder.resolve("deeper/J" + z)));
    assertEquals(
        List.of(
            new Series("1", "MR T1, 2 images of 3 x 2"),
            new Series("12", "MR T12, 3 images of 3 x 2")),
        files.series(folder));
    assertTrue(refusal().contains("--series: 1 (MR T1"), refusal());
    assertFalse(refusal().contains(DicomFile.PATIENT));
    ReadOptions both = ReadOptions.NONE.withSeries(List.of("1", "12"));
    assertTrue(
        assertThrows(InputException.class, () -> files.read(List.of(folder), both))
            .getMessage()
            .contains("--resample-to"));
    Image image = files.read(List.of(folder), both.withResampleTo(folder));
    assertArrayEquals(new float[] {0, 20}, column(image, 0));
    assertArrayEquals(new float[] {100, 102}, column(image, 1));
  }

  @Test
  void anObliqueSeriesLiesWhereItsTagsSay() {
    Vec3 column = new Vec3(0, Math.cos(Math.toRadians(20)), Math.sin(Math.toRadians(20)));
    IntFunction<Vec3> position =
        z -> new Vec3(-90, 12, 40).plus(new Vec3(1, 0, 0).cross(column).times(3 * z));
    IntStream.range(0, 3)
        .mapToObj(position)
        .forEach(at ->
            add(
                DicomFile.slice(0, 0)
                    .text(Tag.ORIENTATION, "1\\0\\0\\0\\" + column.y() + "\\" + column.z())
                    .text(Tag.POSITION, at.x() + "\\" + at.y() + "\\" + at.z())));
    Vec3 expected = position.apply(2).plus(new Vec3(2 * 0.7, 0, 0)).plus(column.times(0.9));
    assertEquals(
        0, files.read(folder).grid().world(new Vec3(2, 1, 2)).minus(expected).length(), 1e-9);
  }
}
