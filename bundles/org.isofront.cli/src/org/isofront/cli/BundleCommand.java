package org.isofront.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.isofront.extensions.Extension;
import org.isofront.extensions.Extensions;
import org.isofront.extensions.Scaffold;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands that start, install and switch bundles. */
@Command(
    name = "bundle",
    mixinStandardHelpOptions = true,
    description = "Install, switch and write bundles. A running workbench follows at once.")
final class BundleCommand {
  private static final String NAME =
      "A bundle's name, or the id of its service; add @VERSION to pick one of several.";

  @Command(
      name = "list",
      mixinStandardHelpOptions = true,
      description = "List the installed bundles and the shipped algorithms.")
  void list() {
    List<Extension> bundles = extensions().list();
    int width =
        bundles.stream().mapToInt(bundle -> bundle.release().name().length()).max().orElse(1);
    String row = "%-" + width + "s  %-7s  %-9s  %-8s  %s%n";
    System.out.printf(row, "BUNDLE", "VERSION", "ORIGIN", "STATE", "OFFERS");
    for (Extension bundle : bundles) {
      System.out.printf(
          row,
          bundle.release().name(),
          bundle.release().version(),
          bundle.origin(),
          bundle.condition().text(),
          bundle.detail());
    }
    extensions().watched().forEach(folder -> System.out.println("The workbench watches " + folder));
  }

  @Command(
      name = "install",
      mixinStandardHelpOptions = true,
      description =
          "Install a jar. It replaces an earlier build of its version; other versions stay.")
  void install(@Parameters(paramLabel = "JAR") Path jar) {
    System.err.println(Extensions.WARNING);
    report("Installed", extensions().install(jar));
  }

  @Command(
      name = "update",
      mixinStandardHelpOptions = true,
      description = "Install a jar in place of all its other versions.")
  void update(@Parameters(paramLabel = "JAR") Path jar) {
    System.err.println(Extensions.WARNING);
    report("Installed", extensions().update(jar));
  }

  @Command(
      name = "uninstall",
      mixinStandardHelpOptions = true,
      description = "Remove an installed bundle, or stop a shipped one.")
  void uninstall(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    Extension bundle = extensions().uninstall(name);
    report(bundle.shipped() ? "Stopped the shipped bundle" : "Removed", bundle);
  }

  @Command(
      name = "stop",
      mixinStandardHelpOptions = true,
      description = "Switch a bundle off until it is started again.")
  void stop(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    report("Stopped", extensions().stop(name));
  }

  @Command(
      name = "start",
      mixinStandardHelpOptions = true,
      description = "Switch a stopped bundle on.")
  void start(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    report("Started", extensions().start(name));
  }

  @Command(
      name = "watch",
      mixinStandardHelpOptions = true,
      description = "Let the workbench install the jars in a folder whenever they change.")
  void watch(@Parameters(paramLabel = "FOLDER") Path folder) {
    System.err.println(Extensions.WARNING);
    extensions().watch(folder);
    System.out.println("The workbench watches " + folder);
  }

  @Command(
      name = "unwatch",
      mixinStandardHelpOptions = true,
      description = "Stop watching a folder.")
  void unwatch(@Parameters(paramLabel = "FOLDER") Path folder) {
    extensions().unwatch(folder);
    System.out.println("The workbench no longer watches " + folder);
  }

  @Command(
      name = "new",
      mixinStandardHelpOptions = true,
      description = "Write the Maven project ./NAME, with a working method and its tests.")
  void create(
      @Parameters(
              paramLabel = "KIND",
              completionCandidates = Kinds.class,
              description = "One of ${COMPLETION-CANDIDATES}.")
          String kind,
      @Parameters(paramLabel = "NAME", description = "The id of the new service, such as my-model.")
          String name)
      throws IOException {
    new Scaffold(kind, name).writeIn(Path.of("."));
    System.out.printf(
        "Wrote %1$s. Build and install it with:%n  JAVA_HOME='%2$s' mvn -f %1$s package%n  isofront bundle install %1$s/target/%1$s-1.0.0.jar%n",
        name, System.getProperty("java.home"));
  }

  private static void report(String done, Extension bundle) {
    System.out.println(
        done + " " + bundle.release() + (bundle.detail().isEmpty() ? "" : ": " + bundle.detail()));
  }

  private static Extensions extensions() {
    BundleContext context = FrameworkUtil.getBundle(Extensions.class).getBundleContext();
    return context.getService(context.getServiceReference(Extensions.class));
  }

  /** The kinds, for the help. */
  static final class Kinds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Scaffold.kinds().iterator();
    }
  }
}
