package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.isofront.api.Progress;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an experiment expects of every runner that works in this process or on this machine. */
public abstract class RunnerContract<S extends Record> extends ServiceContract<S> {
  private final BatchRunner<S> runner;

  protected RunnerContract(BatchRunner<S> runner, String... changes) {
    super(runner, changes);
    this.runner = runner;
  }

  @Test
  public void runsEachOpenTaskOnceAndTheStepsInOrder(@TempDir Path folder) throws IOException {
    Path log = Files.write(folder.resolve("log"), List.of("first 1"));
    runner.run(batch(log), settings, Progress.NONE);
    List<String> lines = Files.readAllLines(log);
    assertEquals(6, lines.size(), lines.toString());
    assertEquals(Set.of("first 0", "first 1", "first 2"), Set.copyOf(lines.subList(0, 3)));
    assertEquals(Set.of("second 0", "second 1", "second 2"), Set.copyOf(lines.subList(3, 6)));
  }

  @Test
  public void aCancelledRunEnds(@TempDir Path folder) throws IOException {
    Path log = Files.createFile(folder.resolve("log"));
    CancelWatch watch = new CancelWatch();
    watch.cancel();
    assertThrows(CancellationException.class, () -> runner.run(batch(log), settings, watch));
    assertFalse(Files.readString(log).contains("second"), "it went on to the next step");
  }

  private static Batch batch(Path log) {
    return new Batch(
        log.resolveSibling(""), List.of(new Logged("first", log), new Logged("second", log)));
  }

  /** Three tasks, each of which adds a line to a file, whether it runs here or by its command. */
  private record Logged(String name, Path log) implements Batch.Step {
    @Override
    public int size() {
      return 3;
    }

    @Override
    public int atOnce() {
      return 2;
    }

    @Override
    public boolean isExclusive() {
      return false;
    }

    @Override
    public boolean isDone(int task) {
      return assertDoesNotThrow(() -> Files.readAllLines(log)).contains(name + " " + task);
    }

    @Override
    public void run(int task, Progress progress) {
      assertDoesNotThrow(
          () -> Files.writeString(log, name + " " + task + "\n", StandardOpenOption.APPEND));
    }

    @Override
    public List<String> command() {
      return List.of(
          "sh", "-c", "for task; do echo " + name + " $task >>\"$0\"; done", log.toString());
    }
  }
}
