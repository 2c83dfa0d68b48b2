package org.isofront.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** The product's services, and the other programs that a test runs beside it. */
public final class Programs {
  private Programs() {}

  /** Returns a service of the product under test. */
  public static <T> T service(Class<T> type) {
    BundleContext context = FrameworkUtil.getBundle(type).getBundleContext();
    return context.getService(context.getServiceReference(type));
  }

  /** Runs a command of the product as the same user, and returns what it printed. */
  public static String isofront(Path folder, String... arguments) {
    return run(folder, script(), arguments);
  }

  /**
   * Runs a command of the product as a user who has installed nothing, and returns what it printed.
   */
  public static String isofrontAsNewUser(Path folder, String... arguments) {
    return run(
        folder,
        "env",
        Stream.concat(Stream.of("XDG_DATA_HOME=" + folder, script()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private static String script() {
    return Path.of(System.getProperty("isofront.home"), "isofront").toString();
  }

  /** Runs the Maven on the PATH with this JDK, and returns what it printed. */
  public static String maven(Path folder, String... arguments) {
    return run(
        folder,
        "mvn",
        Stream.concat(Stream.of("-B", "--no-transfer-progress"), Stream.of(arguments))
            .toArray(String[]::new));
  }

  private static String run(Path folder, String program, String... arguments) {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments)).toList());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("ISOFRONT_JAVA_OPTIONS", "MAVEN_PROJECTBASEDIR", "MAVEN_CMD_LINE_ARGS"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder
        .environment()
        .merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC", (given, _) -> given);
    try {
      Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (process.waitFor() != 0) {
        throw new AssertionError(builder.command() + " failed:\n" + output);
      }
      return output;
    } catch (IOException | InterruptedException failure) {
      throw new AssertionError(builder.command() + " did not run", failure);
    }
  }
}
