package org.isofront.pipeline.io;

import static org.isofront.pipeline.io.SamplesTest.FILES;
import static org.isofront.pipeline.io.SamplesTest.TILTED;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mat3;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The channels of a case, and folders of slices. */
class ImageFilesTest {
  private static final ToDoubleFunction<Vec3> SLOPE = at -> at.dot(new Vec3(1, 2, 3));
  private static final Grid FLAT = Grid.ofPixels(5, 5, 1);

  @TempDir Path folder;

  private Path write(String name, Image image) {
    FILES.write(image, folder.resolve(name));
    return folder.resolve(name);
  }

  private static ScalarMap slope(Grid grid) {
    return ScalarMap.of(
        grid, i -> SLOPE.applyAsDouble(grid.world(Vec3.of(axis -> grid.coordinate(i, axis)))));
  }

  private static Grid moved(Vec3 shift) {
    return new Grid(
        TILTED.nx(),
        TILTED.ny(),
        TILTED.nz(),
        TILTED.spacing(),
        TILTED.origin().plus(shift),
        TILTED.direction(),
        Unit.MILLIMETRE);
  }

  private String refusal(Path... paths) {
    return assertThrows(InputException.class, () -> FILES.read(List.of(paths), ReadOptions.NONE))
        .getMessage();
  }

  @Test
  void channelsAndLabelsStoredInAnotherAxisOrderAreAligned() {
    Reorientation turn =
        Reorientation.toward(
            TILTED, new Mat3(new Vec3(0, 0, -1), new Vec3(-1, 0, 0), new Vec3(0, 1, 0)));
    ReadOptions options = ReadOptions.NONE.withSpacing(new Vec3(2, 3, 4));
    Image image =
        FILES.read(
            List.of(
                write("t1.nii", Image.of(slope(TILTED))),
                write("t2.mha", Image.of(turn.apply(slope(TILTED))))),
            options);
    assertEquals(
        List.of("t1.nii", "t2.mha"), image.channels().stream().map(Image.Channel::name).toList());
    assertArrayEquals(image.channel(0).values(), image.channel(1).values());
    assertEquals(new Vec3(2, 3, 4), image.grid().spacing());
    LabelMap labels = LabelMap.of(TILTED, i -> i % 7);
    FILES.write(turn.apply(labels), folder.resolve("labels.nrrd"));
    assertArrayEquals(
        labels.labels(),
        FILES.readLabels(folder.resolve("labels.nrrd"), image.grid(), options).labels());
  }

  @Test
  void aShiftedChannelIsRefusedWithTheShift() {
    String message =
        refusal(
            write("a.nii", Image.of(slope(TILTED))),
            write("b.nii", Image.of(slope(moved(new Vec3(3, 4, 0))))));
    assertTrue(message.contains("shifted by 5 mm") && message.contains("--resample-to"), message);
  }

  @Test
  void resamplingAtAnAngleKeepsALinearFunctionOfPlace() {
    Grid wide =
        new Grid(
            20, 20, 20, new Vec3(2, 2, 2), new Vec3(-100, 0, 30), Mat3.IDENTITY, Unit.MILLIMETRE);
    Image image =
        FILES.read(
            List.of(write("wide.nrrd", Image.of(slope(wide)))),
            ReadOptions.NONE.withResampleTo(write("tilted.nrrd", Image.of(slope(TILTED)))));
    assertArrayEquals(slope(TILTED).values(), image.channel(0).values(), 1e-3f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grey.png", "grey.tif", "grey.nii", "grey.nrrd"})
  void aGreyImageSavedInColourWithAlphaIsOneChannel(String name) {
    float[] grey = ScalarMap.of(FLAT, i -> i).values();
    Path file =
        write(
            name,
            Colours.picture(
                FLAT, new float[][] {grey, grey, grey, ScalarMap.filled(FLAT, 255).values()}));
    assertEquals(4, FILES.readStored(file, ReadOptions.NONE).channelCount());
    assertEquals(1, FILES.read(file).channelCount());
    assertArrayEquals(grey, FILES.read(file).channel(0).values());
  }

  @Test
  void aLoneNanTakesItsNeighboursValueAndARegionTheLowest() {
    Image image =
        FILES.read(
            write(
                "holes.nii",
                Image.of(ScalarMap.of(FLAT, i -> i == 17 || i < 10 ? Double.NaN : i))));
    assertArrayEquals(ScalarMap.of(FLAT, i -> Math.max(i, 10)).values(), image.channel(0).values());
  }

  @Test
  void aFileIsKnownByItsContentsWhateverItsName() throws IOException {
    Path file =
        Files.move(write("a.png", Image.of(ScalarMap.filled(FLAT, 7))), folder.resolve("a.jpg"));
    assertEquals(7, FILES.read(file).channel(0).get(0, 0, 0));
  }

  @Test
  void numberedSlicesAreStackedInNaturalOrderAndAGapIsNamed() throws IOException {
    IntStream.of(10, 8, 11, 9)
        .forEach(z -> write("slices/t2 slice" + z + ".PNG", Image.of(ScalarMap.filled(FLAT, z))));
    Files.writeString(folder.resolve("slices/._t2 slice9.PNG"), "");
    Path slices = folder.resolve("slices");
    assertArrayEquals(
        ScalarMap.of(Grid.ofPixels(5, 5, 4), i -> 8 + i / 25).values(),
        FILES.read(slices).channel(0).values());
    assertEquals(List.of(8, 9, 10, 11), FILES.readLabels(slices).values());
    Files.delete(slices.resolve("t2 slice10.PNG"));
    assertTrue(
        refusal(slices).contains("t2 slice9.PNG is followed by t2 slice11.PNG"), refusal(slices));
  }

  @Test
  void aMissingAnEmptyAndAForeignFileAreToldApart() throws IOException {
    assertTrue(refusal(folder.resolve("none.nii")).contains("no such file"));
    assertTrue(refusal(Files.createFile(folder.resolve("a.nii"))).contains("is empty"));
    assertTrue(
        refusal(Files.writeString(folder.resolve("notes.txt"), "notes")).contains(".nii.gz"));
  }
}
