package org.isofront.workbench.bench;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.isofront.image.InputException;

/** A message above the image. It holds text only, since an exception would keep its bundle. */
public record Notice(String text, boolean problem) {
  /** The command line's options, by which messages name a cure, and their counterparts here. */
  private static final Map<String, String> CURES =
      Map.of(
          "mark it with --seeds or --point, or train the pipeline and give --trained",
              "paint on it with the Object brush, or train the pipeline",
          "--seeds or --point", "the Object brush",
          "--init", "a first shape (bubble, polygon or box)");

  public static Notice of(String task, Throwable failure) {
    return switch (failure) {
      case CancellationException ended ->
          new Notice(task + " ended: " + ended.getMessage() + ".", false);
      case InputException wrong ->
          new Notice(
              task + " failed: " + translated(String.valueOf(wrong.getMessage())) + ".", true);
      case OutOfMemoryError _ ->
          new Notice(
              task
                  + " ran out of memory. Nothing is lost. Draw a region of interest, or choose a coarser resolution.",
              true);
      default -> defect(task, failure);
    };
  }

  private static String translated(String message) {
    return CURES.entrySet().stream()
        .sorted(Comparator.comparingInt(cure -> -cure.getKey().length()))
        .reduce(
            message,
            (text, cure) -> text.replace(cure.getKey(), cure.getValue()),
            (first, _) -> first);
  }

  private static Notice defect(String task, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    ILog.of(Notice.class).error(trace.toString());
    return new Notice(
        task
            + " failed with "
            + failure
            + ". Nothing is lost. The details are in "
            + Platform.getLogFileLocation()
            + ".",
        true);
  }
}
