package org.isofront.cli;

import java.io.File;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.isofront.api.Progress;

/**
 * Turns Ctrl-C and {@code kill} into a cancellation, and gives the work time to end what it has
 * started. A hang-up ends this process alone, so jobs on a cluster outlive a lost connection.
 */
final class Interruption implements Progress, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Terminal terminal;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean interrupted;

  Interruption(Terminal terminal) {
    this.terminal = terminal;
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
    if (File.separatorChar == '/') {
      skipHooksOnHangUp();
    }
  }

  private void interrupt() {
    interrupted = true;
    if (!ended.isDone()) {
      terminal.note("Stopping. What has finished is stored, and the same command resumes.");
      ended.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }
  }

  /** Java reaches signals only through the module jdk.unsupported, which the compiler warns of. */
  private static void skipHooksOnHangUp() {
    try {
      Class<?> signal = ClassLoader.getPlatformClassLoader().loadClass("sun.misc.Signal");
      Class<?> handler = ClassLoader.getPlatformClassLoader().loadClass("sun.misc.SignalHandler");
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance("HUP"),
              handler.getField("SIG_DFL").get(null));
    } catch (ReflectiveOperationException absent) {
      throw new LinkageError("this Java lacks the module jdk.unsupported", absent);
    }
  }

  @Override
  public void report(String task, double done) {
    terminal.report(task, done);
  }

  @Override
  public void note(String message) {
    terminal.note(message);
  }

  @Override
  public void checkCancelled() {
    if (interrupted) {
      throw new CancellationException("it was interrupted");
    }
  }

  @Override
  public void close() {
    ended.complete(true);
  }
}
