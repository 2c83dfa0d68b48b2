package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PlatformUI;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Arguments;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.files.Output;
import org.isofront.workbench.files.Saving;
import org.isofront.workbench.files.Studies;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.viewer.Viewer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  private static final Path ROOT = Path.of(System.getProperty("isofront.root"));

  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private final Bench bench = robot.bench;

  @Test
  void aStudyOfFormatOneOpensWhereverItWasMovedWithItsScan() throws IOException {
    for (String name : List.of("format-1.ifs", "disc.png")) {
      Files.copy(
          ROOT.resolve("tests/org.isofront.workbench.tests/studies").resolve(name),
          folder.resolve(name));
    }
    robot.drop(folder.resolve("format-1.ifs"));
    assertEquals(
        List.of(folder.resolve("disc.png")), bench.open.get().orElseThrow().files().channels());
    assertEquals(List.of("1", "1c"), robot.work().findings().stream().map(Finding::id).toList());
    assertTrue(Discs.dice(robot.work().originals().getFirst().labels().dense()) > 0.95);
    assertEquals(Marking.BACKGROUND, robot.work().marking().seeds().get(36, 18, 0));
    assertEquals("chan-vese, smoothness=0.5", bench.recipe().title());
  }

  @Test
  void aCorrectedMaskKeepsTheNamesAndColoursOfItsLabelsThroughAStudy() {
    Map<Integer, LabelMap.Style> styles = Map.of(1, new LabelMap.Style("disc", 0x336699));
    bench.files.write(
        new LabelMap(Discs.FLAT, LabelMap.of(Discs.truth(Discs.FLAT), 1).labels(), styles),
        folder.resolve("in.seg.nrrd"));
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
    new Opening(bench).mask(folder.resolve("in.seg.nrrd"));
    robot.settle();
    robot.draw('n', 36, 28);
    new Studies(bench).save(folder.resolve("study.ifs"));
    robot.settle();
    robot.drop(folder.resolve("study.ifs"));
    new Saving(bench, Viewer::picture).save(Output.MASK, folder.resolve("out.seg.nrrd"));
    robot.settle();
    assertEquals(styles, bench.files.readLabels(folder.resolve("out.seg.nrrd")).styles());
  }

  @Test
  void closingUnsavedWorkAsksFirst() {
    robot.drop(Discs.write(folder, "disc", Discs.FLAT));
    robot.draw('b', 36, 28);
    robot.answer("Cancel", _ -> {});
    assertFalse(PlatformUI.getWorkbench().close());
    assertFalse(robot.work().marking().seeds().isEmpty());

    bench.studyFile.set(Optional.of(folder.resolve("kept.ifs")));
    robot.answer("Save", _ -> {});
    robot.menu("File", "Close Study");
    assertTrue(bench.study.get().cases().isEmpty());
    robot.drop(folder.resolve("kept.ifs"));
    assertEquals(1, robot.work().marking().seeds().get(36, 28, 0));
  }

  @Test
  void badFilesAreNamedAndLeaveTheWorkAsItWas() throws IOException {
    Path scan = Discs.write(folder, "disc", Discs.FLAT);
    robot.drop(scan);
    robot.draw('b', 36, 28);
    Study before = bench.study.get();
    robot.answer("Another Scan", _ -> {});
    for (String name : List.of("text.nii.gz", "text.ifs", "text.yaml", "text.ifm")) {
      robot.drop(Files.writeString(folder.resolve(name), "text"));
      assertTrue(robot.reads(name), robot.notice());
    }
    byte[] bytes = Files.readAllBytes(scan);
    new Saving(bench, Viewer::picture).save(Output.SEEDS, scan);
    robot.settle();
    assertTrue(robot.reads("choose another name"));
    assertArrayEquals(bytes, Files.readAllBytes(scan));
    assertEquals(before, bench.study.get());
  }

  @Test
  void theArgumentsAreThoseOfSegment() {
    Path scan = Discs.write(folder, "disc", Discs.FLAT);
    String mask = folder.resolve("labels/disc.nii.gz").toString();
    Arguments.parse(
            scan.toString(),
            "--mask",
            mask,
            "--init",
            mask,
            "--point",
            "36,28",
            "--background-point",
            "3,4",
            "--roi",
            "1,2:60,61",
            "--spacing",
            "0.5",
            "-p",
            "chan-vese",
            "--set",
            "model=geodesic",
            "-o",
            "out.png")
        .applyTo(bench);
    robot.settle();
    Marking marking = robot.work().marking();
    assertEquals(Map.of(1, 1L, Marking.BACKGROUND, 1L), marking.seeds().counts());
    assertEquals(new Box(1, 2, 0, 61, 62, 1), marking.region());
    assertEquals(0.5, marking.grid().spacing().x());
    assertArrayEquals(LabelMap.of(Discs.truth(Discs.FLAT), 1).labels(), robot.shown().labels());
    assertArrayEquals(robot.shown().labels(), marking.start().dense().labels());
    assertEquals("chan-vese, geodesic", bench.recipe().title());
    assertThrows(InputException.class, () -> Arguments.parse("--point", "1,1"));
    assertThrows(InputException.class, () -> Arguments.parse("--colour"));
  }

  @Test
  void channelsOnDifferentGridsAreResampledOnRequest() {
    Grid fine = Grid.ofPixels(Discs.SIDE, Discs.SIDE, 4).withSpacing(Vec3.ONES);
    robot.drop(
        Discs.write(folder, "fine", fine),
        Discs.write(folder, "coarse", fine.resized(axis -> fine.size(axis) / 2)));
    assertTrue(bench.open.get().isEmpty());
    robot.press("Resample onto the First");
    robot.settle();
    assertEquals(2, bench.open.get().orElseThrow().image().channelCount());
  }

  @Test
  void theUserChoosesAmongTheSeriesOfAFolder() throws IOException {
    Path dicom = ROOT.resolveSibling("shared/formats/dicom");
    org.junit.jupiter.api.Assumptions.assumeTrue(Files.isDirectory(dicom));
    for (String name : List.of("CT_small.dcm", "MR_small_implicit.dcm")) {
      Files.copy(dicom.resolve(name), folder.resolve(name));
    }
    robot.answer(
        "Open",
        dialog -> {
          Table series = Robot.within(Table.class, Stream.of(dialog)).findFirst().orElseThrow();
          series.setSelection(series.getItem(0).getText(1).contains("MR") ? 0 : 1);
          series.notifyListeners(SWT.Selection, new Event());
        });
    robot.drop(folder);
    assertEquals("64 x 64", robot.work().marking().grid().sizeText());
  }
}
