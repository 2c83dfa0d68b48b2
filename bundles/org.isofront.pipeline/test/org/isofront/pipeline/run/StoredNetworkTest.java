package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Pipeline;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file was trained on sixteen such discs at other places, by a network of two levels alone. */
class StoredNetworkTest {
  private static final Balls DISC = Balls.of(Grid.ofPixels(10, 10, 1), 3, new Vec3(5.2, 4.1, 0));

  private final Runner runner = new Runner(Balls.CATALOGUE);
  private Trained network;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("network-1.ifm");
    try (InputStream stored = StoredNetworkTest.class.getResourceAsStream("network-1.ifm")) {
      Files.copy(stored, file);
    }
    network = TrainedFile.read(file);
  }

  @Test
  void aNetworkOfVersionOneStillFindsItsDisc() {
    Result result = runner.segment(network, Request.of(DISC.image()), Observer.SILENT);
    assertTrue(result.segments().getFirst().mask().dice(DISC.ball(1)) > 0.93);
  }

  @Test
  void aModelThatWouldTeachANetworkAgainRunsAndSaysOnceThatItCannot() {
    List<String> notes = new ArrayList<>();
    Observer listener =
        new Observer() {
          @Override
          public void note(String message) {
            notes.add(message);
          }
        };
    Pipeline relearning =
        network
            .pipeline()
            .set("start=inferred")
            .set("model=metamorphs")
            .set("model.regions=learned");
    Result result = runner.segment(network.with(relearning), Request.of(DISC.image()), listener);
    assertTrue(result.segments().getFirst().mask().dice(DISC.ball(1)) > 0.8);
    assertEquals(
        1, notes.stream().filter(note -> note.contains("u-net cannot learn again")).count());
  }
}
