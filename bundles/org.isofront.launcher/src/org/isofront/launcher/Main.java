package org.isofront.launcher;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.adaptor.EclipseStarter;

/**
 * Starts Equinox and runs the workbench or the command line in it. The arguments go to the
 * application alone, so the framework never takes one for itself.
 *
 * <p>The launcher script gives the product's folder as the system property {@code isofront.home}
 * and the user's folders as {@code isofront.data} and {@code isofront.cache}.
 */
public final class Main {

  private Main() {}

  /** Runs the workbench if the first argument is {@code workbench}, and else the command line. */
  public static void main(String[] arguments) throws Exception {
    boolean workbench = arguments.length > 0 && arguments[0].equals("workbench");
    Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> abort(failure));
    VectorModule.load();
    Map<String, String> settings = settings(workbench);
    Path storage = new Storage(Plugins.find(workbench), folder("isofront.cache")).copy(settings);
    settings.put("osgi.configuration.area", "file:" + storage + "/");
    EclipseStarter.setInitialProperties(settings);
    EclipseStarter.startup(new String[0], null);
    Object status =
        EclipseStarter.run(Arrays.copyOfRange(arguments, workbench ? 1 : 0, arguments.length));
    if (workbench) {
      EclipseStarter.shutdown(); // Saves the preferences. The command line has none.
    }
    System.exit(status instanceof Integer code ? code : 0);
  }

  /** The framework's threads would keep the process alive after a failed start. */
  @SuppressWarnings("SystemExitOutsideMain")
  private static void abort(Throwable failure) {
    failure.printStackTrace();
    System.exit(1);
  }

  private static Map<String, String> settings(boolean workbench) {
    Map<String, String> settings = new HashMap<>();
    settings.put("osgi.install.area", "file:" + folder("isofront.home") + "/");
    settings.put("osgi.configuration.cascaded", "false");
    settings.put("osgi.locking", "none");
    settings.put("osgi.user.area", "@none");
    settings.put("osgi.compatibility.bootdelegation", "true");
    settings.put("org.osgi.framework.system.packages.extra", VectorModule.NAME);
    // A new build of a bundle is tried beside the one that it is to replace.
    settings.put("org.osgi.framework.bsnversion", "multiple");
    if (workbench) {
      settings.put("isofront.bundles.watch", "true");
      settings.put("eclipse.product", "org.isofront.workbench.product");
      settings.put("eclipse.application", "org.isofront.workbench.application");
      settings.put("osgi.instance.area", "file:" + folder("isofront.data").resolve("workspace"));
    } else {
      settings.put(
          "eclipse.application",
          System.getProperty("isofront.application", "org.isofront.cli.application"));
      settings.put("osgi.instance.area", "@none");
    }
    return settings;
  }

  static Path folder(String property) {
    return Path.of(System.getProperty(property)).toAbsolutePath();
  }
}
