package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.isofront.harness.Programs;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Lookup;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.files.Output;
import org.isofront.workbench.files.Saving;
import org.isofront.workbench.files.Studies;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.viewer.Viewer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways through the workbench that most users take. */
class JourneyTest {
  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private final Bench bench = robot.bench;

  @Test
  void theFirstSegmentationTakesTwoClicks() {
    robot.press("Sample heart");
    robot.settle();
    robot.menu("Pipeline", "Run");
    robot.settle();
    assertTrue(Double.parseDouble(cell(0, "Dice")) > 0.8);
  }

  @Test
  void aStudyIsDrawnRunChangedComparedSavedAndReopenedWithTheCommandLinesMask() throws IOException {
    Discs.write(folder.resolve("set"), "disc", Discs.FLAT);
    robot.drop(folder.resolve("set"));
    robot.draw('b', 30, 28, 42, 28);
    robot.draw('n', 8, 8, 8, 56, 56, 56);
    robot.run();
    assertTrue(Discs.dice(robot.shown()) > 0.95);

    robot.swap("Inference", "icm");
    robot.run();
    LabelMap second = robot.shown();
    assertEquals("2  seeded, icm", cell(1, "Result"));
    assertEquals(Discs.dice(second), Double.parseDouble(cell(1, "Dice")), 5e-4);
    assertArrayEquals(second.labels(), maskOfTheCopiedCommand().labels());

    robot.results().selectAll();
    robot.results().notifyListeners(SWT.Selection, new Event());
    robot.settle();
    assertEquals(2, robot.tiles().size());
    assertTrue(bench.look.blend(Layer.DIFFERENCE).visible());

    Work before = robot.work();
    new Studies(bench).save(folder.resolve("study.ifs"));
    robot.settle();
    robot.menu("File", "Close Study");
    assertTrue(bench.open.get().isEmpty());
    robot.drop(folder.resolve("study.ifs"));
    assertEquals(2, robot.tiles().size());
    assertArrayEquals(second.labels(), robot.work().shown().getLast().labels().dense().labels());
    assertArrayEquals(before.marking().seeds().packed(), robot.work().marking().seeds().packed());
    robot.run();
    assertArrayEquals(second.labels(), robot.shown().labels());
  }

  @Test
  void aVolumeIsSegmentedFromABubbleInARegionAndSavedAsMaskSurfaceAndPicture() throws IOException {
    Grid grid = Grid.ofPixels(Discs.SIDE, Discs.SIDE, 21).withSpacing(new Vec3(1, 1, 2));
    robot.drop(Discs.write(folder, "ball", grid));
    assertEquals(4, robot.tiles().size());
    robot.preset("chan-vese");
    robot.draw('u', 36, 28, 43, 28);
    robot.draw('r', 10, 5, 40, 50);
    robot.run();
    Mask ball = Discs.truth(grid);
    Mask inRegion = Mask.of(grid, i -> ball.inside()[i] && grid.coordinate(i, 0) <= 40);
    assertTrue(robot.shown().mask(label -> label == 1).dice(inRegion) > 0.95);
    assertArrayEquals(robot.shown().labels(), maskOfTheCopiedCommand().labels());

    Saving saving = new Saving(bench, Viewer::picture);
    saving.save(Output.MASK, folder.resolve("mask.nrrd"));
    saving.save(Output.SURFACE, folder.resolve("surface.stl"));
    saving.save(Output.PICTURE, folder.resolve("picture.png"));
    robot.settle();
    assertArrayEquals(
        robot.shown().labels(), bench.files.readLabels(folder.resolve("mask.nrrd")).labels());
    assertEquals(1, enclosedVolume(folder.resolve("surface.stl")) / inRegion.volume(), 0.06);
    Image picture = bench.files.read(folder.resolve("picture.png"));
    assertTrue(
        Mask.of(
                    picture.grid(),
                    i -> picture.channel(0).values()[i] > picture.channel(1).values()[i] + 80)
                .count()
            > 5000,
        "the picture shows the red object");
  }

  @Test
  void aPipelineTrainedOnADataSetSegmentsACaseThatWasLeftOutAndSurvivesItsFile() {
    Stream.of("a", "b", "c").forEach(name -> Discs.write(folder.resolve("set"), name, Discs.FLAT));
    robot.drop(folder.resolve("set"));
    robot.preset("logistic");
    robot.answer("Train", _ -> {});
    robot.menu("Pipeline", "Train…");
    robot.settle();
    assertEquals(List.of("b.nii.gz"), bench.recipe().trained().orElseThrow().channels().names());
    robot.run();
    LabelMap first = robot.shown();
    assertTrue(Discs.dice(first) > 0.95);

    new Saving(bench, Viewer::picture).save(Output.TRAINING, folder.resolve("disc.ifm"));
    robot.settle();
    robot.answer("Forget", _ -> {});
    robot.menu("Pipeline", "Forget the Training");
    robot.drop(folder.resolve("disc.ifm"));
    robot.run();
    assertEquals("2  disc.ifm", cell(1, "Result"));
    assertArrayEquals(first.labels(), robot.shown().labels());
  }

  @ParameterizedTest
  @ValueSource(strings = {"logistic", "seeded"})
  void whatIsLearnedFromTheSeedsOfOneCaseSegmentsTheNext(String preset) {
    Stream.of("a", "b").forEach(name -> Discs.write(folder, name, Discs.FLAT));
    robot.drop(folder);
    robot.preset(preset);
    robot.draw('b', 24, 28, 48, 28, 36, 16);
    robot.draw('n', 18, 10, 18, 46, 56, 46);
    robot.menu("Pipeline", "Train from the Seeds");
    robot.settle();
    robot.key(0, '.');
    robot.settle();
    assertTrue(robot.work().marking().seeds().isEmpty());
    robot.run();
    assertTrue(Discs.dice(robot.shown()) > 0.8);
  }

  @ParameterizedTest
  @ValueSource(ints = {255, 300})
  void objectOneIsScoredAgainstAPaintedTruth(int paint) {
    Discs.write(folder, "disc", Discs.FLAT);
    bench.files.write(
        LabelMap.of(Discs.truth(Discs.FLAT), paint), folder.resolve("labels/disc.nii.gz"));
    robot.drop(folder);
    robot.draw('b', 30, 28, 42, 28);
    robot.draw('n', 8, 8, 8, 56, 56, 56);
    robot.run();
    assertEquals(Discs.dice(robot.shown()), Double.parseDouble(cell(0, "Dice")), 5e-4);
  }

  @Test
  void aFeatureAndTheProbabilityCanBeLaidOverTheImage() {
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
    robot.preset("logistic");
    robot.draw('b', 30, 28, 42, 28);
    robot.draw('n', 8, 8, 8, 56, 56, 56);
    robot.run();
    for (String name : List.of("probability", bench.maps.names().get(1))) {
      bench.look.map.set(name);
      robot.settle();
      Lookup map =
          new Lookup(
              bench.maps.of(robot.work().shown().getFirst()).orElseThrow().map(), Discs.FLAT);
      assertTrue(map.at(36, 28, 0) > map.at(12, 50, 0) + 0.5, name);
    }
  }

  private String cell(int row, String heading) {
    Tree table = robot.results();
    return table
        .getItem(row)
        .getText(Stream.of(table.getColumns()).map(TreeColumn::getText).toList().indexOf(heading));
  }

  private LabelMap maskOfTheCopiedCommand() {
    robot.menu("Pipeline", "Copy the Command");
    robot.settle();
    Clipboard clipboard = new Clipboard(robot.display);
    String command = (String) clipboard.getContents(TextTransfer.getInstance());
    clipboard.dispose();
    String[] words =
        Pattern.compile("'([^']*)'|\\S+")
            .matcher(command)
            .results()
            .skip(1)
            .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
            .toArray(String[]::new);
    robot.meanwhile(() -> Programs.isofront(folder, words));
    return bench.files.readLabels(folder.resolve(words[words.length - 1]));
  }

  /** Sums the signed tetrahedra between the origin and each triangle of a binary STL file. */
  private static double enclosedVolume(Path stl) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(stl)).order(ByteOrder.LITTLE_ENDIAN);
    return IntStream.range(0, bytes.getInt(80))
        .mapToDouble(triangle ->
            Mat3.ofColumns(corner ->
                    Vec3.of(axis -> bytes.getFloat(96 + 50 * triangle + 12 * corner + 4 * axis)))
                    .determinant()
                / 6)
        .sum();
  }
}
