package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file was trained on sixteen such discs at other places, by a network of two levels alone. */
class StoredNetworkTest {
  @Test
  void aNetworkOfVersionOneStillFindsItsDisc(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("network-1.ifm");
    try (InputStream stored = StoredNetworkTest.class.getResourceAsStream("network-1.ifm")) {
      Files.copy(stored, file);
    }
    Balls disc = Balls.of(Grid.ofPixels(10, 10, 1), 3, new Vec3(5.2, 4.1, 0));
    Result result =
        new Runner(Balls.CATALOGUE)
            .segment(TrainedFile.read(file), Request.of(disc.image()), Observer.SILENT);
    assertTrue(result.segments().getFirst().mask().dice(disc.ball(1)) > 0.93);
  }
}
