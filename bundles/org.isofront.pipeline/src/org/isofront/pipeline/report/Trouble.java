package org.isofront.pipeline.report;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;
import org.isofront.api.format.Limits;
import org.isofront.image.InputException;

/**
 * What a user is told of a failure.
 *
 * @param badInput whether the call or its input was wrong, rather than the work
 */
public record Trouble(String message, boolean badInput) {
  public static Trouble of(Throwable failure) {
    return switch (failure) {
      case InputException refusal -> new Trouble(String.valueOf(refusal.getMessage()), true);
      case InvalidPathException name ->
          new Trouble(
              "\"" + name.getInput() + "\" is no file name here; rename it, or use a UTF-8 locale",
              true);
      case OutOfMemoryError _ ->
          new Trouble(String.valueOf(Limits.tooLarge("the work").getMessage()), true);
      case CancellationException reason -> new Trouble("stopped: " + reason.getMessage(), false);
      case UncheckedIOException disk ->
          new Trouble(
              "a file could not be used ("
                  + disk.getCause()
                  + "); check the disk and its permissions",
              false);
      default -> new Trouble("the work failed with " + failure + "; --verbose shows where", false);
    };
  }
}
