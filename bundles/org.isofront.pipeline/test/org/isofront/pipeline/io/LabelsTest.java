package org.isofront.pipeline.io;

import static org.isofront.pipeline.io.SamplesTest.FILES;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Labels as people save them. */
class LabelsTest {
  private static final Grid GRID = Grid.ofPixels(90, 60, 1);
  private static final LabelMap SHAPES =
      LabelMap.of(GRID, i -> shape(GRID.coordinate(i, 0), GRID.coordinate(i, 1)));

  @TempDir Path folder;

  private static int shape(int x, int y) {
    return Math.hypot(x - 25, y - 30) < 18 ? 1 : (Math.hypot(x - 68, y - 30) < 14 ? 2 : 0);
  }

  /** Saves the background and the two shapes in three colours. */
  private Path paint(String name, BufferedImage picture, int... colours) throws IOException {
    picture.setRGB(
        0,
        0,
        GRID.nx(),
        GRID.ny(),
        IntStream.range(0, GRID.voxelCount()).map(i -> colours[SHAPES.get(i)]).toArray(),
        0,
        GRID.nx());
    Path file = folder.resolve(name);
    assertTrue(ImageIO.write(picture, name.substring(name.indexOf('.') + 1), file.toFile()));
    return file;
  }

  private Path paint(String name, int... colours) throws IOException {
    return paint(
        name,
        new BufferedImage(
            GRID.nx(),
            GRID.ny(),
            name.startsWith("alpha") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB),
        colours);
  }

  private static BufferedImage indexed(int... palette) {
    return new BufferedImage(
        GRID.nx(),
        GRID.ny(),
        BufferedImage.TYPE_BYTE_INDEXED,
        new IndexColorModel(8, palette.length, palette, 0, false, -1, 0));
  }

  private static void assertShapes(Path file, int first, int second) {
    assertArrayEquals(
        LabelMap.of(GRID, i -> List.of(0, first, second).get(SHAPES.get(i))).labels(),
        FILES.readLabels(file).labels());
  }

  @Test
  void greysSavedAsColourKeepTheirLevels() throws IOException {
    assertShapes(paint("grey.png", 0, 0xFFFFFF, 0x020202), 255, 2);
  }

  @Test
  void aColourHasOneLabelWhicheverOthersOccur() throws IOException {
    assertShapes(paint("both.png", 0, 0xFF0000, 0x00FF00), 1, 2);
    assertShapes(paint("one.png", 0xFFFFFF, 0xFFFFFF, 0x00FF00), 0, 2);
    assertEquals(
        FILES.readLabels(paint("a.png", 0, 0x804000, 0xFF0000)).values().getLast(),
        FILES.readLabels(paint("b.png", 0, 0, 0x804000)).values().getLast());
  }

  @Test
  void whatIsTransparentIsBackground() throws IOException {
    assertShapes(paint("alpha.png", 0x00FFFFFF, 0xFFFF0000, 0xFF0000FF), 1, 3);
    assertShapes(paint("alpha-black.png", 0, 0xFF000000, 0), 255, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"palette.png", "palette.tif"})
  void aPalettesIndicesAreTheLabelsUnlessItIsShuffled(String name) throws IOException {
    Path file = paint(name, indexed(0, 0x800000, 0x008000), 0xFF000000, 0xFF800000, 0xFF008000);
    assertShapes(file, 1, 2);
    assertEquals(0x008000, FILES.readLabels(file).styles().get(2).rgb());
    assertShapes(
        paint(name, indexed(0xFFFFFF, 0, 0xFF0000), 0xFF000000, 0xFFFFFFFF, 0xFF000000), 255, 0);
  }

  @Test
  void aJpegGivesBackTheValuesThatWerePainted() throws IOException {
    assertShapes(paint("binary.jpg", 0, 0xFFFFFF, 0xFFFFFF), 255, 255);
    assertShapes(paint("greys.jpg", 0, 0xFFFFFF, 0x808080), 255, 128);
    LabelMap colours = FILES.readLabels(paint("colours.jpg", 0, 0xFF0000, 0x00FF00));
    assertEquals(List.of(1, 2), colours.values());
    assertTrue(colours.mask(label -> label == 1).dice(SHAPES.mask(label -> label == 1)) > 0.99);
  }

  @Test
  void aJpegSavedAgainAsPngIsStillTwoValues() throws IOException {
    FILES.write(FILES.read(paint("binary.jpg", 0, 0xFFFFFF, 0)), folder.resolve("again.png"));
    assertShapes(folder.resolve("again.png"), 255, 0);
  }

  @Test
  void aJpegOfZerosAndOnesIsRefused() throws IOException {
    Path file = paint("faint.jpg", 0, 0x010101, 0x020202);
    assertTrue(
        assertThrows(InputException.class, () -> FILES.readLabels(file))
            .getMessage()
            .contains("lossy"));
  }

  @Test
  void floatsAreLabelsOnlyIfTheyAreWhole() {
    Path file = folder.resolve("floats.nii");
    FILES.write(
        Image.of(ScalarMap.of(GRID, i -> i == 0 ? Double.NaN : SHAPES.get(i) * 0.99999)), file);
    assertShapes(file, 1, 2);
    FILES.write(Image.of(ScalarMap.of(GRID, i -> SHAPES.get(i) * 0.25)), file);
    assertTrue(
        assertThrows(InputException.class, () -> FILES.readLabels(file))
            .getMessage()
            .contains("0.25"));
  }

  @Test
  void aSegmentationCroppedToItsSegmentsIsPaddedButNoOtherMaskIs() {
    LabelMap whole = new LabelMap(GRID.withSpacing(new Vec3(0.5, 2, 3)), SHAPES.labels());
    LabelMap part = whole.crop(whole.mask(label -> label > 0).bounds());
    FILES.write(part, folder.resolve("part.seg.nrrd"));
    FILES.write(part, folder.resolve("part.nrrd"));
    assertArrayEquals(
        whole.labels(),
        FILES.readLabels(folder.resolve("part.seg.nrrd"), whole.grid(), ReadOptions.NONE).labels());
    assertThrows(
        InputException.class,
        () -> FILES.readLabels(folder.resolve("part.nrrd"), whole.grid(), ReadOptions.NONE));
  }

  @Test
  void onlyOneAndAPaintedValueNameTheSameObject() {
    assertTrue(PaintedLabels.nameOneObject(List.of(List.of(1), List.of(), List.of(255))));
    assertFalse(PaintedLabels.nameOneObject(List.of(List.of(1), List.of(2))));
    assertFalse(PaintedLabels.nameOneObject(List.of(List.of(1), List.of(1, 255))));
  }
}
