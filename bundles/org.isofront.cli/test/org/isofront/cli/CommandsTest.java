package org.isofront.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.CurveFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final Grid GRID = Grid.ofPixels(48, 32, 1).withSpacing(new Vec3(0.5, 0.5, 2));

  /** A ring of label 1 around a core of label 4. */
  private static final LabelMap TRUTH =
      LabelMap.of(GRID, i -> radius(i) < 5 ? 4 : radius(i) < 10 ? 1 : 0);

  private Shell shell;

  private static double radius(int voxel) {
    return Math.hypot(GRID.coordinate(voxel, 0) - 30, GRID.coordinate(voxel, 1) - 14);
  }

  @BeforeEach
  void writeCases(@TempDir Path folder) throws IOException {
    shell = new Shell(folder, CATALOGUE);
    Random random = new Random(1);
    for (String name : List.of("a", "b")) {
      shell
          .files()
          .write(
              Image.of(
                  ScalarMap.of(
                      GRID,
                      i ->
                          (radius(i) < 5 ? 130 : radius(i) < 10 ? 100 : 0)
                              + 2 * random.nextGaussian())),
              folder.resolve("set/images/" + name + ".nii"));
      shell.write(TRUTH, "set/labels/" + name + ".nii");
    }
    shell.write(LabelMap.of(GRID, i -> radius(i) < 8 ? 1 : 0), "start.nii");
    Files.writeString(folder.resolve("p.yaml"), "{features: intensity, classifier: logistic}");
    Files.write(
        folder.resolve("cut.nii"),
        Arrays.copyOf(Files.readAllBytes(folder.resolve("set/images/a.nii")), 900));
  }

  @Test
  void whatIsTrainedSegmentsAFolderThatIsThenScored() {
    shell.done("train @set -p @p.yaml --label any -o @t.ifm");
    List<Map<String, Object>> cases =
        shell
            .done(
                "segment --each @set/images --trained @t.ifm -o @masks --overlay @masks --probability @maps --json")
            .json();
    assertEquals(List.of("a", "b"), cases.stream().map(object -> object.get("name")).toList());
    assertTrue(
        cases
            .getFirst()
            .keySet()
            .containsAll(List.of("output", "seconds", "iterations", "status")));
    assertTrue(Files.exists(shell.folder().resolve("maps/b.nii.gz")));
    List<Map<String, Object>> scores =
        shell.done("evaluate @masks @set/labels --label any --json").json();
    assertEquals(List.of(1.0, 1.0), scores.stream().map(object -> object.get("dice")).toList());
    assertEquals(
        TRUTH.mask(label -> label > 0).count() * 0.25, scores.getFirst().get("true_volume"));
  }

  @Test
  void nestedObjectsGetAMaskEach() {
    shell.done("train @set -p @p.yaml --label whole=1+4 --label core=4 -o @t.ifm");
    shell.done("segment @set/images/a.nii --trained @t.ifm -o @m.nii.gz");
    assertEquals(List.of(1), shell.labels("m-whole.nii.gz").values());
    assertEquals(List.of(4), shell.labels("m-core.nii.gz").values());
    shell.done("segment --each @set/images --trained @t.ifm -o @masks");
    assertTrue(
        shell
            .done("evaluate @masks @set/labels --label whole=1+4 --label core=4 --json")
            .json()
            .stream()
            .allMatch(object -> (double) object.get("dice") > 0.9));
  }

  @Test
  void strokesAreLabelsToTrainOnAndSeedsOnceTheirValuesAreNamed() {
    LabelMap scribbles =
        LabelMap.of(GRID, i -> i / 48 != 14 ? 9 : radius(i) < 9 ? 3 : radius(i) > 12 ? 0 : 9);
    shell.write(scribbles, "set/labels/a.nii");
    shell.write(scribbles, "set/labels/b.nii");
    shell.done("train @set -p @p.yaml --unmarked 9 -o @t.ifm");
    shell.done("segment @set/images/a.nii --trained @t.ifm -o @trained.nii");
    String seeded = "segment @set/images/a.nii -p @p.yaml --seeds @set/labels/a.nii -o @seeded.nii";
    assertTrue(shell.run(seeded).err().contains("--background 0 --unmarked 9"));
    shell.done(seeded + " --background 0 --unmarked 9");
    for (String mask : List.of("trained.nii", "seeded.nii")) {
      assertEquals(
          1,
          shell.labels(mask).mask(label -> label == 3).dice(TRUTH.mask(label -> label > 0)),
          0.02);
    }
  }

  @Test
  void pointsCountColumnsFirstAndTheBoxIncludesItsCorners() {
    shell.done(
        "segment @set/images/a.nii -p @p.yaml --point 30,14 --point 23,14 --background-point 18,14 --roi 0,0:30,31 -o @m.png");
    assertEquals(
        new Box(21, 5, 0, 31, 24, 1), shell.labels("m.png").mask(label -> label > 0).bounds());
  }

  @Test
  void aSnakeGoesFromAPolygonToAnOutlineInTheWorld() throws IOException {
    Files.writeString(shell.folder().resolve("p.csv"), "21,5\n39,5\n39,23\n21,23\n");
    shell.done(
        "segment @set/images/a.nii -p region-snake --polygon @p.csv -o @m.nii --outline @o.csv");
    List<Curve> curves = CurveFile.read(shell.folder().resolve("o.csv"), GRID, true).curves();
    assertEquals(1, curves.size());
    for (Vec3 point : curves.getFirst().points()) {
      assertEquals(5, point.minus(new Vec3(15, 7, 0)).length(), 0.25);
    }
  }

  @Test
  void oneBadCaseDoesNotStopTheOthers() throws IOException {
    Files.copy(
        shell.folder().resolve("cut.nii"),
        shell.folder().resolve("set/images/a.nii"),
        StandardCopyOption.REPLACE_EXISTING);
    Shell.Answer answer =
        shell.run("segment --each @set/images -p chan-vese --init @set/labels -o @masks");
    assertEquals(2, answer.status());
    assertArrayEquals(new String[] {"b.nii.gz"}, shell.folder().resolve("masks").toFile().list());
    assertTrue(
        shell.run("evaluate @masks @set/labels").err().contains("has no file for the case a"));
  }

  @Test
  void masksAreComparedDespiteRoundingAndRefusedWhenShifted() {
    Mat3 tilted = new Mat3(new Vec3(1, 5e-6, 0), new Vec3(-5e-6, 1, 0), new Vec3(0, 0, 1));
    shell.write(
        new LabelMap(
            new Grid(48, 32, 1, GRID.spacing(), Vec3.ZERO, tilted, Unit.MILLIMETRE),
            TRUTH.labels()),
        "tilted.nii");
    shell.write(
        new LabelMap(
            new Grid(48, 32, 1, GRID.spacing(), new Vec3(5, 0, 0), Mat3.IDENTITY, Unit.MILLIMETRE),
            TRUTH.labels()),
        "shifted.nii");
    assertEquals(
        List.of("1", "4"),
        shell.done("evaluate @tilted.nii @set/labels/a.nii --json").json().stream()
            .map(object -> object.get("label"))
            .toList());
    Shell.Answer answer = shell.run("evaluate @shifted.nii @set/labels/a.nii");
    assertEquals(2, answer.status());
    assertTrue(answer.err().contains("5 mm"), answer.err());
  }

  @Test
  void emptyMasksAreFlaggedAndCountInTheMean() {
    shell.write(new LabelMap(GRID), "masks/a.nii");
    shell.write(TRUTH, "masks/b.nii");
    String both = shell.done("evaluate @masks/a.nii @masks/a.nii --json").out();
    assertTrue(
        both.contains("\"dice\":1.0")
            && both.contains("\"hd95\":null")
            && both.contains("\"empty\":\"both\""),
        both);
    assertTrue(
        shell
            .done("evaluate @masks @set/labels --label any")
            .out()
            .matches("(?s).*mean of 2 +any +0.5 .*1 with an empty mask.*"));
  }

  @Test
  void aConvertedImageHasTheSameInfoAndSpacingCanBeSupplied() {
    shell.done("convert @set/images/a.nii @a.nii.gz");
    assertEquals(
        shell.done("info @set/images/a.nii --json").out(),
        shell.done("info @a.nii.gz --json").out());
    shell.done("convert @start.nii @start.png");
    assertEquals(
        List.of(30.0, 14.0, 0.0),
        shell.done("info @start.png --json").json().getFirst().get("centroid"));
    assertTrue(shell.done("evaluate @start.png @start.png").out().contains("volume/px²"));
    assertTrue(
        shell.done("evaluate @start.png @start.png --spacing 2").out().contains("volume/mm²"));
  }

  @Test
  void aFolderIsMeasuredAsOneTable() {
    List<String> rows = shell.done("measure @set/images @set/labels").out().lines().toList();
    assertEquals(5, rows.size());
    assertTrue(rows.get(4).startsWith("b,4,mm,2,69,17.25,"), rows.get(4));
  }

  @Test
  void allThatIsListedIsDescribedAndInTheReference() {
    String reference = shell.done("describe --all").out();
    for (Map<String, Object> entry : shell.done("list --json").json()) {
      String name = entry.get("kind") + "/" + entry.get("id");
      assertTrue(shell.done("describe " + name).out().contains(name));
      assertTrue(reference.contains(entry.get("id").toString()), name);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "segment @none.nii --point 1,1 -o @out.nii | none.nii: there is no such file",
        "segment @cut.nii --point 1,1 -o @out.nii | cut off",
        "segment @set/images/a.nii -p nothing -o @out.nii | neither a file nor a preset",
        "segment @set/images/a.nii -p chan-vese --set model.smooth=1 -o @out.nii | no parameter \"smooth\"",
        "segment @set/images/a.nii -p chan-vese --set model=nothing -o @out.nii | is not installed",
        "segment @set/images/a.nii -p chan-vese --init @start.nii -o @start.nii | would be overwritten",
        "segment @set/images/a.nii -p chan-vese --init @start.nii -o @out.png --overlay @out.png | two outputs",
        "segment @set/images/a.nii -p chan-vese --init @start.nii -o @out.jpg | cannot hold an exact mask",
        "segment @set/images/a.nii -p chan-vese --init @start.nii -o @out.nii --probability @out-p.nii | needs a pipeline with a classifier",
        "segment @set/images/a.nii --point 48,1 -o @out.nii | outside the image",
        "segment @set/images/a.nii --point 4;1 -o @out.nii | not understood",
        "segment --each @set/images --point 1,1 -o @set/images | holds the inputs",
        "segment @set/images/a.nii --trained @start.nii -o @out.nii | no trained file",
        "segment @set/images/a.nii | Missing required option",
        "train @set -p @p.yaml --label 7 -o @out.ifm | no training case has the label 7",
        "train @set/images -o @out.ifm | not a data set",
        "convert @start.nii @set/../start.nii | would be overwritten",
        "describe nothing | no service or preset",
        "segmnt | did you mean segment"
      })
  void badInputGetsOneLineAndNoOutput(String command, String message) {
    Shell.Answer answer = shell.run(command);
    assertEquals(2, answer.status(), answer.err());
    assertTrue(answer.err().contains(message), answer.err());
    assertEquals(1, answer.err().lines().count(), answer.err());
    assertEquals(0, shell.folder().toFile().list((_, name) -> name.startsWith("out")).length);
  }
}
