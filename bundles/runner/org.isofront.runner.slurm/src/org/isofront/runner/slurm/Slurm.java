package org.isofront.runner.slurm;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.isofront.image.InputException;

/** Slurm's commands, for the jobs of one folder. */
record Slurm(Path folder) {
  Slurm {
    try {
      folder = Files.createDirectories(folder).toRealPath();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  String name() {
    return "isofront-"
        + UUID.nameUUIDFromBytes(folder.toString().getBytes(StandardCharsets.UTF_8))
            .toString()
            .substring(0, 13);
  }

  /** Submits a script, and returns its job's number. Its logs go to the folder. */
  String submit(List<String> options, String script) {
    List<String> command =
        new ArrayList<>(
            List.of("sbatch", "--output=" + folder.toString().replace("%", "%%") + "/%A_%a.log"));
    command.addAll(options);
    command.addAll(List.of("--parsable", "--job-name=" + name()));
    String answer = call(command, script);
    return answer
        .lines()
        .filter(line -> line.matches("\\d+(;.*)?"))
        .map(line -> line.replaceFirst(";.*", ""))
        .findFirst()
        .orElseThrow(() ->
            new InputException(
                "sbatch gave no job number, but \"" + answer + "\"; check its options"));
  }

  /** Returns the number of array elements that wait or run. */
  int queued() {
    return (int)
        call(
                List.of(
                    "squeue", "--me", "--noheader", "--array", "--format=%i", "--name=" + name()),
                "")
            .lines()
            .filter(line -> line.matches("\\d+_\\d+"))
            .count();
  }

  void cancel() {
    call(List.of("scancel", "--user=" + System.getProperty("user.name"), "--name=" + name()), "");
  }

  /** Cancels the jobs, and tells a process that waits for them not to take them for lost. */
  void withdraw() {
    try {
      Files.writeString(withdrawal(), "");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    cancel();
  }

  void checkWithdrawn() {
    if (Files.exists(withdrawal())) {
      throw new CancellationException("another command cancelled its jobs");
    }
  }

  /** Forgets a withdrawal. */
  void resume() {
    try {
      Files.deleteIfExists(withdrawal());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Returns whether no job is queued, and none has left a trace in the folder. */
  boolean isUnused() {
    try (Stream<Path> files = Files.list(folder)) {
      return files.findAny().isEmpty() && queued() == 0;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Path withdrawal() {
    return folder.resolve("cancelled");
  }

  private String call(List<String> command, String input) {
    Process process;
    try {
      process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    } catch (IOException absent) {
      throw new InputException(
          command.getFirst()
              + " cannot be started; run this where Slurm's commands are on PATH, or choose another runner",
          absent);
    }
    String unsent = send(process, input);
    try (InputStream output = process.getInputStream()) {
      String answer = new String(output.readAllBytes(), StandardCharsets.UTF_8).strip();
      if (process.onExit().join().exitValue() != 0) {
        throw new InputException(
            command.getFirst()
                + " failed: "
                + (answer.isEmpty() ? unsent : answer.replace('\n', ' '))
                + "; when that is mended, the same command goes on");
      }
      return answer;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** A command that refuses its options ends without reading; its own words then matter more. */
  private static String send(Process process, String input) {
    try (OutputStream stream = process.getOutputStream()) {
      stream.write(input.getBytes(StandardCharsets.UTF_8));
      return "";
    } catch (IOException closed) {
      return closed.toString();
    }
  }
}
