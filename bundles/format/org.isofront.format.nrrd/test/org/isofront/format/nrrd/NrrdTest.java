package org.isofront.format.nrrd;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.contract.FormatContract;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract of formats, headers written by hand, and 3D Slicer's segments. */
class NrrdTest extends FormatContract {
  private static final String LAYERS =
      """
      NRRD0004
      type: uchar
      dimension: 4
      sizes: 2 3 1 1
      space: RAS
      space directions: none (2,0,0) (0,3,0) (0,0,4)
      space origin: (10,20,30)
      encoding: text
      Segment0_Name:=liver
      Segment0_Color:=1 0 0.2
      Segment0_LabelValue:=1
      Segment0_Layer:=0
      Segment1_Name:=cyst: left
      Segment1_LabelValue:=1
      Segment1_Layer:=1

      """;

  @TempDir Path folder;

  NrrdTest() {
    super(new Nrrd());
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("labels.seg.nrrd"), text);
  }

  @Test
  void segmentsInLayersBecomeDistinctNamedLabels() throws IOException {
    LabelMap labels =
        new Nrrd().readLabels(file(LAYERS + "1 0  0 0  0 1"), Reading.PLAIN).orElseThrow();
    assertArrayEquals(new short[] {1, 0, 2}, labels.labels());
    assertEquals(new LabelMap.Style("liver", 0xFF0033), labels.styles().get(1));
    assertEquals("cyst: left", labels.styles().get(2).name());
    assertEquals(new Vec3(-14, -20, 30), labels.grid().world(new Vec3(2, 0, 0)));
  }

  @Test
  void overlappingSegmentsAreRefusedByName() throws IOException {
    Path file = file(LAYERS + "1 1  0 0  0 1");
    assertTrue(
        assertThrows(InputException.class, () -> new Nrrd().readLabels(file, Reading.PLAIN))
            .getMessage()
            .contains("'liver' and 'cyst: left' overlap"));
  }

  @Test
  void namesColoursAndValuesAreWrittenAndReadBack() throws IOException {
    Map<Integer, LabelMap.Style> styles =
        Map.of(
            7,
            new LabelMap.Style("肝 \\n\n\nencoding: raw", 0x1234AB),
            300,
            new LabelMap.Style("empty", 0xFFFFFF));
    LabelMap labels = new LabelMap(Grid.ofPixels(3, 1, 1), new short[] {0, 7, 7}, styles);
    Path file = folder.resolve("out.seg.nrrd");
    new Nrrd().writeLabels(labels, file);
    LabelMap read = new Nrrd().readLabels(file, Reading.PLAIN).orElseThrow();
    assertArrayEquals(labels.labels(), read.labels());
    assertEquals(styles, read.styles());
  }

  @Test
  void linesAndBytesAreSkippedInDetachedData() throws IOException {
    Files.writeString(folder.resolve("data.raw"), "line\nxx\1\2");
    for (String skip : List.of("line skip: 1\r\nbyte skip: 2", "byteskip: -1")) {
      Path header =
          file(
              "NRRD0004\r\nType: unsigned char\r\ndimension: 2\r\nsizes: 2 1\r\nencoding: raw\r\ndata file: ./data.raw\r\n"
                  + skip);
      assertArrayEquals(
          new float[] {1, 2}, new Nrrd().read(header, Reading.PLAIN).channel(0).values());
    }
  }

  @Test
  void anEndlessHeaderIsRefusedWithTheLimit() throws IOException {
    Path file = file("NRRD0004\n#" + "x".repeat(Limits.MAX_HEADER_BYTES));
    assertTrue(
        assertThrows(InputException.class, () -> new Nrrd().read(file, Reading.PLAIN))
            .getMessage()
            .contains("limit of 16 MB"));
  }
}
