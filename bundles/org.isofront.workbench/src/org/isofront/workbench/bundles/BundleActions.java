package org.isofront.workbench.bundles;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.isofront.extensions.Extensions;
import org.isofront.image.InputException;

/**
 * The changes that the user asks for. Each runs in a job, since it runs a bundle's own code.
 *
 * @param refusals hears why one was refused, on the job's thread
 */
record BundleActions(Extensions extensions, Shell shell, Consumer<String> refusals) {
  void chooseJar(boolean replacing) {
    FileDialog dialog = new FileDialog(shell, SWT.OPEN);
    dialog.setText(replacing ? "Replace All Versions of a Bundle" : "Install a Bundle");
    dialog.setFilterExtensions("*.jar");
    dialog.openDialog().ifPresent(file -> install(List.of(Path.of(file)), replacing));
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
    DirectoryDialog dialog = new DirectoryDialog(shell);
    dialog.setText("Watch a Folder");
    dialog
        .openDialog()
        .filter(
            folder ->
                agrees(
                    "Watch", "Install every jar in " + folder + ", now and whenever it changes?"))
        .ifPresent(folder -> run(() -> extensions.watch(Path.of(folder))));
  }

  private boolean agrees(String verb, String question) {
    return MessageDialog.open(
            MessageDialog.WARNING,
            shell,
            "Bundles",
            question + "\n\n" + Extensions.WARNING,
            SWT.NONE,
            verb,
            IDialogConstants.CANCEL_LABEL)
        == 0;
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
