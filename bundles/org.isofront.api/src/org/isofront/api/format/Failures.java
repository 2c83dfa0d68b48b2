package org.isofront.api.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.isofront.image.InputException;

/** Turns whatever goes wrong with a file into a message that names it. */
public final class Failures {
  private Failures() {}

  /** Work on a file. */
  public interface Work<T> {
    T run() throws IOException;
  }

  /** An error that names its file already. */
  private static final class Named extends InputException {
    private static final long serialVersionUID = 1L;

    Named(Path file, String message, Throwable cause) {
      super(file + ": " + message, cause);
    }
  }

  /**
   * Decoders index by what the file says, so the exceptions of a failed bounds check mean a damaged
   * file too.
   */
  public static <T> T naming(Path file, Work<T> work) {
    try {
      return work.run();
    } catch (Named | CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw new Named(file, explain(e), e);
    }
  }

  private static String explain(Throwable failure) {
    Throwable cause = failure.getCause();
    return String.valueOf(
        switch (failure) {
          case InputException e -> e.getMessage();
          case Throwable _ when cause != null -> explain(cause);
          case OutOfMemoryError _ -> Limits.tooLarge("the image").getMessage();
          case FileSystemException e -> reason(e) + "; check the path and its permissions";
          case EOFException _, BufferUnderflowException _ -> Limits.cutOff().getMessage();
          case IOException e -> Limits.damaged(reason(e)).getMessage();
          default -> Limits.damaged("its contents contradict its header").getMessage();
        });
  }

  /** Says in plain words why the file system failed. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "there is no such file or folder";
      case AccessDeniedException _ -> "permission is denied";
      case NotDirectoryException _ -> "it is not a folder";
      case FileSystemException e ->
          Objects.requireNonNullElse(e.getReason(), "the file system refused");
      default -> Objects.requireNonNullElse(failure.getMessage(), "its data cannot be read");
    };
  }
}
