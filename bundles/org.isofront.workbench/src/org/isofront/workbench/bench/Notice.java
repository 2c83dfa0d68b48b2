package org.isofront.workbench.bench;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.isofront.image.InputException;

/** A message above the image. It holds text only, since an exception would keep its bundle. */
public record Notice(String text, boolean problem, Optional<Remedy> remedy) {
  /** A button that applies the cure that the text names. */
  public record Remedy(String title, Runnable action) {}

  public Notice(String text, boolean problem) {
    this(text, problem, Optional.empty());
  }

  /** The command line's options, by which messages name a cure, and their counterparts here. */
  private static final List<Map.Entry<String, String>> CURES =
      List.of(
          Map.entry("--seeds(,| or) --point", "the Object brush"),
          Map.entry("a first mask with --init", "it a bubble, a polygon or a box"),
          Map.entry("--init", "a first shape"),
          Map.entry(" and give --trained| with --resample-to", ""),
          Map.entry("--even-slices", "even slices"),
          Map.entry("with --spacing", "by File > Set Voxel Size"));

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
    String text = message;
    for (Map.Entry<String, String> cure : CURES) {
      text = text.replaceAll(cure.getKey(), cure.getValue());
    }
    return text;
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
