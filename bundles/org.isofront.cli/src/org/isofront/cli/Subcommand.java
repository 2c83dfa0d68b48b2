package org.isofront.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.ImageFiles;
import picocli.CommandLine.ParentCommand;

/** What every command may use. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
  private static final long WORTH_COLLECTING_BYTES = 32 << 20;

  @ParentCommand private Isofront root;

  final Catalogue catalogue() {
    return root.catalogue();
  }

  final Terminal terminal() {
    return root.terminal();
  }

  final ImageFiles files() {
    return new ImageFiles(catalogue());
  }

  /**
   * Shows and runs other commands until one fails, and returns the last exit status. Each word with
   * a slash is a path in the folder.
   */
  final int runIn(Path folder, List<String> commands) {
    for (String command : commands) {
      String[] words =
          Arrays.stream(command.split(" "))
              .map(word -> word.contains("/") ? folder.resolve(word).toString() : word)
              .toArray(String[]::new);
      terminal().note("\n$ isofront " + String.join(" ", words));
      int status = root.run(words);
      if (status != 0) {
        return status;
      }
    }
    return 0;
  }

  /**
   * Works on each case, though another fails, and returns the exit status. Between cases little is
   * live, so collecting is quicker than touching fresh memory. The first case starts from a
   * collected heap too, so that the others find the very pages that it has touched.
   */
  final int eachCase(List<Case> cases, Consumer<Case> work) {
    int status = 0;
    int failed = 0;
    for (int i = 0; i < cases.size(); i++) {
      Case scan = cases.get(i);
      if (i == 0 ? cases.size() > 1 : isWorthCollecting()) {
        System.gc();
      }
      terminal().stage(cases.size() > 1 ? (i + 1) + "/" + cases.size() + " " : "", i, cases.size());
      try {
        work.accept(scan);
      } catch (RuntimeException | OutOfMemoryError failure) {
        status =
            Math.max(status, terminal().fail(cases.size() > 1 ? scan.name() + ": " : "", failure));
        failed++;
      }
    }
    terminal().stage("", 0, 1);
    if (failed > 0 && cases.size() > 1) {
      terminal().note(failed + " of " + cases.size() + " cases failed.");
    }
    return status;
  }

  private static boolean isWorthCollecting() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > WORTH_COLLECTING_BYTES;
  }
}
