package org.isofront.workbench.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Questions to the user. File dialogs open where the last one ended. */
public final class Dialogs {
  private static final String FOLDER = "isofront.folder";

  private Dialogs() {}

  public static Shell shell() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getShell();
  }

  /** Asks for files; a pattern such as "*.yaml" narrows the choice. */
  public static List<Path> open(String title, boolean several, String... patterns) {
    FileDialog dialog = dialog(title, SWT.OPEN | (several ? SWT.MULTI : SWT.NONE));
    dialog.setFilterExtensions(
        Stream.concat(Stream.of(patterns), Stream.of("*")).toArray(String[]::new));
    return dialog.openDialog().map(first -> remembered(Path.of(first))).stream()
        .flatMap(first ->
            several
                ? Stream.of(dialog.getFileNames()).map(first::resolveSibling)
                : Stream.of(first))
        .toList();
  }

  public static Optional<Path> folder(String title) {
    DirectoryDialog dialog = new DirectoryDialog(shell());
    dialog.setText(title);
    dialog.setFilterPath(lastFolder());
    return dialog.openDialog().map(Path::of).map(Dialogs::remembered);
  }

  /** Asks where to save. A name without an ending gets that of the proposal. */
  public static Optional<Path> save(String title, Path proposal) {
    FileDialog dialog = dialog(title, SWT.SAVE);
    String name = proposal.getFileName().toString();
    dialog.setOverwrite(true);
    dialog.setFileName(name);
    if (proposal.getParent() != null) {
      dialog.setFilterPath(proposal.toAbsolutePath().resolveSibling("").toString());
    }
    return dialog
        .openDialog()
        .map(Path::of)
        .map(Dialogs::remembered)
        .flatMap(file -> withEnding(file, name.replaceFirst(".*?((\\.nii)?\\.[^.]+)$", "$1")));
  }

  /** Returns the place of the button that was pressed, or -1. The first is the default. */
  public static int ask(String question, String... buttons) {
    return MessageDialog.open(
        MessageDialog.QUESTION, shell(), "Isofront", Widgets.literal(question), SWT.NONE, buttons);
  }

  private static Optional<Path> withEnding(Path file, String ending) {
    if (file.getFileName().toString().contains(".")) {
      return Optional.of(file);
    }
    Path named = file.resolveSibling(file.getFileName() + ending);
    return Files.exists(named) && ask(named + " exists. Replace it?", "Cancel", "Replace") != 1
        ? Optional.empty()
        : Optional.of(named);
  }

  private static FileDialog dialog(String title, int style) {
    FileDialog dialog = new FileDialog(shell(), style);
    dialog.setText(title);
    dialog.setFilterPath(lastFolder());
    return dialog;
  }

  /** Returns the working folder until a dialog has ended elsewhere. */
  private static String lastFolder() {
    return Path.of(PlatformUI.getPreferenceStore().getString(FOLDER)).toAbsolutePath().toString();
  }

  private static Path remembered(Path file) {
    PlatformUI.getPreferenceStore().setValue(FOLDER, file.resolveSibling("").toString());
    return file;
  }
}
