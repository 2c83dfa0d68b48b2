package org.isofront.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import org.isofront.extensions.Extension;
import org.isofront.extensions.Extensions;
import org.isofront.extensions.Scaffold;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** The commands that start, install and switch bundles. */
@Command(
    name = "bundle",
    description = "Install, switch and write bundles. A running workbench follows at once.")
@SuppressWarnings("NullAway.Init") // Picocli sets the field.
final class BundleCommand {
  private static final String NAME =
      "A bundle's name, or the id of its service; add @VERSION to pick one of several.";

  @ParentCommand private Isofront root;

  @Command(name = "list", description = "List the installed bundles and the shipped algorithms.")
  void list() {
    TextTable table = new TextTable().add("BUNDLE", "VERSION", "ORIGIN", "STATE", "OFFERS");
    for (Extension bundle : extensions().list()) {
      table.add(
          bundle.release().name(),
          bundle.release().version(),
          bundle.origin(),
          bundle.condition().text(),
          bundle.detail());
    }
    root.terminal().print(table.toString());
    extensions()
        .watched()
        .forEach(folder -> root.terminal().print("The workbench watches " + folder));
  }

  @Command(
      name = "install",
      description =
          "Install a jar. It replaces an earlier build of its version; other versions stay.")
  void install(@Parameters(paramLabel = "JAR") Path jar) {
    root.terminal().note(Extensions.WARNING);
    report("Installed", extensions().install(jar));
  }

  @Command(name = "update", description = "Install a jar in place of all its other versions.")
  void update(@Parameters(paramLabel = "JAR") Path jar) {
    root.terminal().note(Extensions.WARNING);
    report("Installed", extensions().update(jar));
  }

  @Command(name = "uninstall", description = "Remove an installed bundle, or stop a shipped one.")
  void uninstall(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    Extension bundle = extensions().uninstall(name);
    report(bundle.shipped() ? "Stopped the shipped bundle" : "Removed", bundle);
  }

  @Command(name = "stop", description = "Switch a bundle off until it is started again.")
  void stop(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    report("Stopped", extensions().stop(name));
  }

  @Command(name = "start", description = "Switch a stopped bundle on.")
  void start(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    report("Started", extensions().start(name));
  }

  @Command(
      name = "watch",
      description = "Let the workbench install the jars in a folder whenever they change.")
  void watch(@Parameters(paramLabel = "FOLDER") Path folder) {
    root.terminal().note(Extensions.WARNING);
    extensions().watch(folder);
    root.terminal().print("The workbench watches " + folder);
  }

  @Command(name = "unwatch", description = "Stop watching a folder.")
  void unwatch(@Parameters(paramLabel = "FOLDER") Path folder) {
    extensions().unwatch(folder);
    root.terminal().print("The workbench no longer watches " + folder);
  }

  @Command(
      name = "new",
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
    root.terminal()
        .print(
            """
            Wrote %1$s. Build and install it with:
              JAVA_HOME='%2$s' mvn -f %1$s package
              isofront bundle install %1$s/target/%1$s-1.0.0.jar\
            """
                .formatted(name, System.getProperty("java.home")));
  }

  private void report(String done, Extension bundle) {
    root.terminal()
        .print(
            done
                + " "
                + bundle.release()
                + (bundle.detail().isEmpty() ? "" : ": " + bundle.detail()));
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
