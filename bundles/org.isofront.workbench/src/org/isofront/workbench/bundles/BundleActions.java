package org.isofront.workbench.bundles;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.isofront.extensions.Extensions;
import org.isofront.image.InputException;
import org.isofront.workbench.widgets.Dialogs;

/**
 * The changes that the user asks for. Each runs in a job, since it runs a bundle's own code.
 *
 * @param refusals hears why one was refused, on the job's thread
 */
record BundleActions(Extensions extensions, Consumer<String> refusals) {
  void chooseJar(boolean replacing) {
    Dialogs.open(
            replacing ? "Replace All Versions of a Bundle" : "Install a Bundle", false, "*.jar")
        .forEach(jar -> install(List.of(jar), replacing));
  }

  void install(List<Path> jars, boolean replacing) {
    if (agrees(
        "Install",
        "Install "
            + jars.stream()
                .map(jar -> jar.getFileName().toString())
                .collect(Collectors.joining(", "))
            + "?")) {
      run(() -> jars.forEach(replacing ? extensions::update : extensions::install));
    }
  }

  void chooseFolder() {
    Dialogs.folder("Watch a Folder")
        .filter(folder ->
            agrees("Watch", "Install every jar in " + folder + ", now and whenever it changes?"))
        .ifPresent(folder -> run(() -> extensions.watch(folder)));
  }

  private static boolean agrees(String verb, String question) {
    return Dialogs.ask(question + "\n\n" + Extensions.WARNING, verb, "Cancel") == 0;
  }

  void run(Runnable change) {
    Job.create(
            "Changing the bundles",
            (IProgressMonitor _) -> {
              try {
                change.run();
              } catch (InputException refusal) {
                refusals.accept(String.valueOf(refusal.getMessage()));
              }
            })
        .schedule();
  }
}
