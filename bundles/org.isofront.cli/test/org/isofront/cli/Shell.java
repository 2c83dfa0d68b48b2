package org.isofront.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.report.Json;

/** Runs commands in this process. A word that starts with @ is a path in a scratch folder. */
record Shell(Path folder, Catalogue catalogue) {
  /** What a command printed, and its exit status. */
  record Answer(int status, String out, String err) {
    List<Map<String, Object>> json() {
      return out.lines().map(line -> Json.object(line).orElseThrow()).toList();
    }
  }

  Answer run(String command) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Arrays.stream(command.split(" "))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    return new Answer(
        new Isofront(
                () -> catalogue,
                new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), false))
            .execute(words),
        out.toString(),
        err.toString());
  }

  Answer done(String command) {
    Answer answer = run(command);
    assertEquals(0, answer.status, answer.err);
    return answer;
  }

  ImageFiles files() {
    return new ImageFiles(catalogue);
  }

  void write(LabelMap labels, String name) {
    files().write(labels, folder.resolve(name));
  }

  LabelMap labels(String name) {
    return files().readLabels(folder.resolve(name));
  }
}
