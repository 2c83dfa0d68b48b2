package org.isofront.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.isofront.pipeline.report.Json;
import org.isofront.pipeline.report.Trouble;
import org.isofront.pipeline.run.Observer;
import org.jspecify.annotations.Nullable;

/**
 * Results go to standard output; messages, and a progress bar if a person watches, to standard
 * error.
 */
final class Terminal implements Observer, AutoCloseable {
  private static final int WIDTH = 79;
  private static final int TASK_WIDTH = 40;
  private static final int STEPS = 100;
  private static final String ERASE = "\r" + " ".repeat(WIDTH) + "\r";

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean watched;
  private boolean traces;
  private @Nullable ProgressBar bar;
  private String prefix = "";
  private int stagesDone;
  private int stages = 1;
  private volatile boolean closed;

  Terminal(PrintWriter out, PrintWriter err, boolean watched) {
    this.out = out;
    this.err = err;
    this.watched = watched;
  }

  @SuppressWarnings("SystemConsoleNull") // Since Java 25 there is a console only on a terminal.
  static Terminal standard() {
    return new Terminal(
        new PrintWriter(System.out, true, StandardCharsets.UTF_8),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8),
        System.console() != null);
  }

  PrintWriter out() {
    return out;
  }

  PrintWriter err() {
    return err;
  }

  void showTraces(boolean on) {
    traces = on;
  }

  /** Prints a result. */
  void print(String text) {
    write(out, text);
  }

  void json(Map<String, ?> object) {
    write(out, Json.line(object));
  }

  @Override
  public void note(String message) {
    write(err, message);
  }

  /** Tells of a failure, and returns its exit status. */
  int fail(String subject, Throwable failure) {
    Trouble trouble = Trouble.of(failure);
    note("isofront: " + subject + trouble.message());
    if (traces) {
      failure.printStackTrace(err);
    }
    return trouble.badInput() ? 2 : 1;
  }

  /** Control characters in a user's names must not steer the terminal. */
  private synchronized void write(PrintWriter stream, String text) {
    if (bar != null && !closed) {
      err.append(ERASE).flush();
    }
    stream.println(text.replaceAll("[\\p{Cc}&&[^\\n]]", "?"));
  }

  /** Lets the reports that follow fill one of several equal parts of the bar. */
  synchronized void stage(String name, int done, int count) {
    prefix = name;
    stagesDone = done;
    stages = count;
    report("", 0);
  }

  @Override
  public synchronized void report(String task, double done) {
    if (!watched || closed || (stages == 1 && task.isEmpty())) {
      return;
    }
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(STEPS)
              .setStyle(ProgressBarStyle.ASCII)
              .hideEta()
              .continuousUpdate()
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    bar.setExtraMessage(
        String.format("%-" + TASK_WIDTH + "." + TASK_WIDTH + "s", prefix + task)
            .replaceAll("\\p{Cc}", "?"));
    bar.stepTo(Math.round(STEPS * (stagesDone + done) / stages));
  }

  private synchronized void draw(String line) {
    if (!closed) {
      err.append('\r').append(line).flush();
    }
  }

  @Override
  public synchronized void close() {
    if (bar != null && !closed) {
      err.append(ERASE).flush();
    }
    closed = true;
  }
}
