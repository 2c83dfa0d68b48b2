package org.isofront.pipeline.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Status;
import org.isofront.contract.Phantom;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.Mat3;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.ShapeFiles;
import org.isofront.pipeline.run.Segment;
import org.isofront.pipeline.run.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Polygons as people save them. */
class CurveFileTest {
  private static final Grid GRID = Grid.ofPixels(40, 30, 1);
  private static final String SQUARE = "4.5,4.5\n14.5,4.5\n14.5,14.5\n4.5,14.5\n";

  @TempDir Path folder;

  private CurveFile read(byte[] bytes) {
    AtomicFiles.writeBytes(folder.resolve("p.csv"), bytes);
    return CurveFile.read(folder.resolve("p.csv"), GRID, true);
  }

  private CurveFile read(String text) {
    return read(text.getBytes(StandardCharsets.UTF_8));
  }

  private static int area(CurveFile file) {
    return file.filled().mask(label -> label != 0).count();
  }

  @Test
  void theWayOfSavingAndARepeatedFirstPointChangeNothing() {
    List<Curve> expected = read(SQUARE).curves();
    assertEquals(100, area(read(SQUARE)));
    for (String text :
        List.of(
            SQUARE + "4.5,4.5",
            "\uFEFFX,Y\r\n" + SQUARE.replace("\n", "\r\n") + ",\r\n",
            "# a square\n\n" + SQUARE.replace(",", "  "),
            "Traced outline\n\nx;y\n" + SQUARE.replace(',', ';').replace('.', ','),
            SQUARE.replace(',', '\t').replace('\n', '\r'),
            SQUARE.replaceAll("[\\d.]+", "\"$0\""),
            " ,Area,X,Y\n" + SQUARE.replaceAll("(?m)^(?=\\d)", "1,0,"))) {
      assertEquals(expected, read(text).curves(), text);
    }
    assertThrows(InputException.class, () -> read(SQUARE.getBytes(StandardCharsets.UTF_16)));
  }

  @Test
  void aPolygonInsideAnotherIsAHoleAndOneThatOverlapsAdds() {
    assertEquals(96, area(read("7.5,7.5\n9.5,7.5\n9.5,9.5\n7.5,9.5\n\n" + SQUARE)));
    assertEquals(110, area(read(SQUARE + "\n12.5,7.5\n12.5,9.5\n19.5,9.5\n19.5,7.5")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|no points",
        "1,1/5,5|too few points",
        "1,1/#REF!,5/9,9/1,9|line 2 has no number for x",
        "x,y/1,1/5,5//9,1|line 5 follows an empty row",
        "1,1/5,five/9,1|line 2 has no number for y, but \"five\"",
        "1,1/5,5/90,1|line 3 lies at voxel",
        "x,y,unit/90,1,PX|line 2 lies at voxel",
        "1,5,2,5/5,5,7,5/9,5,1,5|4 values",
        "1,1/5,1/9,1|enclose no voxel",
        "x,y,unit/1,1,mm|the image is in px"
      })
  void aFaultIsNamed(String text, String cause) {
    String message =
        String.valueOf(
            assertThrows(InputException.class, () -> read(text.replace('/', '\n'))).getMessage());
    assertTrue(message.contains("p.csv") && message.contains(cause), message);
  }

  @Test
  void anExportedOutlineOfATiltedVolumeIsReadBackAsTheSameMask() {
    double cos = Math.cos(0.35);
    double sin = Math.sin(0.35);
    Mat3 tilted = new Mat3(new Vec3(1, 0, 0), new Vec3(0, cos, sin), new Vec3(0, -sin, cos));
    Grid grid =
        new Grid(30, 30, 7, new Vec3(0.7, 0.9, 3), new Vec3(-90, 12, 40), tilted, Unit.MILLIMETRE);
    Vec3 centre = grid.world(new Vec3(15, 15, 3));
    Mask shell = Phantom.clean(grid, p -> 2.5 - Math.abs(p.minus(centre).length() - 6)).truth();
    Segment segment =
        new Segment(
            Target.of(3),
            grid,
            shell,
            Optional.empty(),
            Status.CONVERGED,
            0,
            List.of(),
            Optional.empty(),
            Map.of());
    ShapeFiles.writeOutlines(List.of(segment), folder.resolve("shell.csv"));
    assertArrayEquals(
        LabelMap.of(shell, 3).labels(),
        CurveFile.read(folder.resolve("shell.csv"), grid, true).filled().labels());
  }
}
