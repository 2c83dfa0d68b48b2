package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.isofront.api.Service;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users expect of every file format that is both written and read. */
public abstract class FormatContract extends ServiceContract<Service.None> {
  private static final Grid GRID = Grid.ofPixels(37, 23, 1);
  private static final ScalarMap RAMP =
      ScalarMap.of(GRID, i -> GRID.coordinate(i, 0) + 8 * GRID.coordinate(i, 1));

  private final ImageFormat format;

  protected FormatContract(ImageFormat format) {
    super(format);
    this.format = format;
  }

  @Test
  public void itsEndingsAreInLowerCaseWithADot() {
    assertFalse(format.extensions().isEmpty(), "it has no ending");
    format.extensions().forEach(ending -> assertTrue(ending.matches("(\\.[a-z0-9]+)+"), ending));
    assertTrue(
        format.extensions().containsAll(format.writtenExtensions()),
        "it writes an ending that it does not read");
  }

  @Test
  public void whatIsWrittenIsReadBack(@TempDir Path folder) throws IOException {
    Image read = format.read(written(folder), Reading.PLAIN);
    assertEquals(GRID.bounds(), read.grid().bounds());
    assertArrayEquals(RAMP.values(), read.channel(0).values(), format.isLossy() ? 16 : 0);
  }

  @Test
  public void aFileThatIsCutOffIsRefused(@TempDir Path folder) throws IOException {
    Path file = written(folder);
    byte[] whole = Files.readAllBytes(file);
    for (int length : new int[] {0, 3, whole.length / 2}) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertRefused(() -> format.read(file, Reading.PLAIN));
    }
  }

  private Path written(Path folder) throws IOException {
    assumeFalse(format.writtenExtensions().isEmpty(), "the format is only read");
    Path file = folder.resolve("ramp" + format.writtenExtensions().getFirst());
    format.write(Image.of(RAMP), file);
    return file;
  }
}
