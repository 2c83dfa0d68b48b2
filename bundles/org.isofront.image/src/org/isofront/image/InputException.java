package org.isofront.image;

/** The user's call or file is wrong. The message names the thing, the cause and the cure. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
