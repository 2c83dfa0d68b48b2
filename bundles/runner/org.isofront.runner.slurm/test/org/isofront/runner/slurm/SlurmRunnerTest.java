package org.isofront.runner.slurm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlurmRunnerTest {
  private static final Path CLUSTER =
      Path.of(System.getProperty("isofront.root"), "../shared/tools/with-slurm");

  @TempDir Path folder;

  private String run(String... command) throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    if (!process.waitFor(5, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
    assertEquals(0, process.waitFor(), Files.readString(log));
    return Files.readString(log);
  }

  @Test
  void aScriptPassesItsWordsAndItsOwnTasksAsTheyAre() throws IOException, InterruptedException {
    String word = "it's $(echo x) `y` \"z\"\n;";
    Files.writeString(
        folder.resolve("job"),
        new JobArray(List.of("printf", "[%s]", word), new int[] {3, 4, 7, 9, 12}, 2).script());
    assertEquals("[" + word + "][4][9]", run("env", "SLURM_ARRAY_TASK_ID=1", "sh", "job"));
  }

  @Test
  void optionsAreSplitAtSpacesOutsideQuotes() {
    assertEquals(
        List.of("-p", "a", "--comment=it's x", "--mem=1G"),
        JobArray.words(" -p a --comment=\"it's x\"  '--mem=1G'"));
    assertThrows(InputException.class, () -> JobArray.words("--comment='x"));
  }

  @Test
  void aRealClusterGivesTheLocalScoresDespiteLostTasksAndCancelsItsJobs()
      throws IOException, InterruptedException {
    assumeTrue(
        Files.isExecutable(CLUSTER)
            && Files.exists(Path.of("/usr/sbin/slurmctld"))
            && System.getProperty("user.name").equals("root"));
    for (String name : List.of("cluster.sh", "cluster.yaml")) {
      try (InputStream resource = SlurmRunnerTest.class.getResourceAsStream(name)) {
        Files.copy(resource, folder.resolve(name));
      }
    }
    String log =
        run(
            CLUSTER.toString(),
            "bash",
            "cluster.sh",
            System.getProperty("isofront.product") + "/isofront");
    assertTrue(log.contains("are submitted again"), log);
    assertEquals(5, scores("local").size());
    assertEquals(scores("local"), scores("it's 100%j $shared"));
  }

  private List<String> scores(String output) throws IOException {
    return Files.readAllLines(folder.resolve(output).resolve("results.csv")).stream()
        .map(row -> String.join(",", Arrays.copyOf(row.split(","), 12)))
        .toList();
  }
}
