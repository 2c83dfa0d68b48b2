package org.isofront.cli;

import java.util.concurrent.CompletableFuture;
import org.isofront.pipeline.Catalogue;

/** The entry point on a plain class path, for the commands that need no framework. */
public final class PlainApplication {
  private PlainApplication() {}

  /**
   * Runs a command, and returns its exit status. While the arguments are parsed, a second thread
   * prepares the virtual machine and finds the services.
   */
  public static int run(String[] arguments, Runnable preparation) {
    CompletableFuture<Catalogue> catalogue =
        CompletableFuture.supplyAsync(() -> {
          preparation.run();
          return Catalogue.fromClassPath();
        });
    return new Isofront(catalogue::join, Terminal.standard()).execute(arguments);
  }
}
