package org.isofront.format.metaimage;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.format.Reading;
import org.isofront.contract.FormatContract;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The contract of formats, and headers written by hand. */
class MetaImageTest extends FormatContract {
  private static final String HEADER = "NDims = 3\nDimSize = 2 1 2\nElementType = MET_UCHAR\n";

  @TempDir Path folder;

  MetaImageTest() {
    super(new MetaImage());
  }

  private Image read(String header) throws IOException {
    return new MetaImage()
        .read(Files.writeString(folder.resolve("scan.mhd"), header), Reading.PLAIN);
  }

  @Test
  void everyWayToNameTheDataGivesTheSameVoxels() throws IOException {
    Files.write(folder.resolve("all data.raw"), new byte[] {9, 1, 2, 3, 4});
    Files.write(folder.resolve("s01.raw"), new byte[] {1, 2});
    Files.write(folder.resolve("s02.raw"), new byte[] {3, 4});
    for (String data :
        List.of(
            "HeaderSize = 1\nElementDataFile = all data.raw",
            "HeaderSize = -1\nElementDataFile = all data.raw\r\n",
            "ElementDataFile = s%02d.raw 1 2 1\n",
            "ElementDataFile = LIST 2D\ns01.raw\ns02.raw\n",
            "BinaryData = False\nElementDataFile = LOCAL\n1 2\n3 4")) {
      assertArrayEquals(new float[] {1, 2, 3, 4}, read(HEADER + data).channel(0).values(), data);
    }
  }

  @Test
  void aHeaderThatClaimsTooMuchIsRefusedWithTheLimit() {
    String header = HEADER.replace("2 1 2", "2048 2048 600") + "ElementDataFile = LOCAL\n";
    assertTrue(
        assertThrows(InputException.class, () -> read(header))
            .getMessage()
            .contains("limit of 2,000,000,000"));
  }

  @Test
  void dataOutsideTheHeadersFolderAreNotRead(@TempDir Path other) throws IOException {
    Path foreign = Files.write(other.resolve("foreign.raw"), new byte[4]);
    for (Path name : List.of(foreign, folder.relativize(foreign))) {
      assertTrue(
          assertThrows(InputException.class, () -> read(HEADER + "ElementDataFile = " + name))
              .getMessage()
              .contains("outside its folder"));
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipeIsRefusedWithoutWaitingForIt() throws IOException, InterruptedException {
    assertEquals(
        0, new ProcessBuilder("mkfifo", folder.resolve("pipe.raw").toString()).start().waitFor());
    assertTrue(
        assertThrows(InputException.class, () -> read(HEADER + "ElementDataFile = pipe.raw"))
            .getMessage()
            .contains("not an ordinary file"));
  }
}
