package org.isofront.launcher;

/**
 * Runs a command on the shipped bundles as a plain class path, with no framework. Only there does
 * the start-up cache hold classes ready linked, with their lambdas.
 */
public final class PlainMain {
  private PlainMain() {}

  /** Hands the arguments to the command line, which lies in a higher layer and so goes by name. */
  public static void main(String[] arguments) throws ReflectiveOperationException {
    System.exit(
        (int)
            Class.forName("org.isofront.cli.PlainApplication")
                .getMethod("run", String[].class, Runnable.class)
                .invoke(null, arguments, (Runnable) VectorModule::load));
  }
}
