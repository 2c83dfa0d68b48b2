package org.isofront.workbench.actions;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/**
 * Answers the keys of the actions. A field in which the user types keeps the keys that it needs.
 */
final class Shortcuts {
  private Shortcuts() {}

  static void install(Shell shell, List<Operation> operations) {
    PlatformUI.getWorkbench()
        .getService(org.eclipse.ui.keys.IBindingService.class)
        .setKeyFilterEnabled(false);
    AtomicBoolean byKeys = new AtomicBoolean();
    shell
        .getDisplay()
        .addFilter(
            SWT.Selection,
            event -> {
              if (event.widget instanceof Combo list
                  && (list.getStyle() & SWT.READ_ONLY) != 0
                  && isOurs(list.getShell())
                  && !byKeys.get()) {
                list.getDisplay()
                    .asyncExec(() ->
                        Stream.of(list)
                            .filter(alive -> !alive.isDisposed())
                            .forEach(Shortcuts::leave));
              }
            });
    shell
        .getDisplay()
        .addFilter(
            SWT.KeyDown,
            event -> {
              byKeys.set(event.widget instanceof Combo);
              if (event.widget instanceof Control control && isOurs(control.getShell())) {
                int key = key(event);
                operations.stream()
                    .filter(operation -> key != 0 && operation.key() == key && !types(control, key))
                    .findFirst()
                    .ifPresent(operation -> {
                      event.doit = false;
                      event.type = SWT.None;
                      operation.run();
                    });
              }
            });
  }

  /** On GTK, a list that was opened with the mouse passes no keys on, so it gives up the focus. */
  private static void leave(Combo list) {
    Composite panel = list.getParent();
    if (!panel.isListening(SWT.KeyDown)) {
      panel.addListener(SWT.KeyDown, _ -> {});
    }
    panel.forceFocus();
  }

  /** A view may have been dragged into a window of its own, which unlike a dialog is not modal. */
  private static boolean isOurs(Shell shell) {
    return (shell.getStyle() & (SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL)) == 0;
  }

  /** Without Ctrl or Alt the character counts, whichever keys it takes on the user's keyboard. */
  private static int key(Event event) {
    int modifiers = event.stateMask & SWT.MODIFIER_MASK;
    if ((modifiers & ~SWT.SHIFT) == 0 && event.character > SWT.SPACE) {
      return event.character == '=' ? '+' : Character.toUpperCase(event.character);
    }
    int key = modifiers | Character.toUpperCase(event.keyCode);
    return key == (SWT.MOD1 | SWT.SHIFT | 'Z') ? SWT.MOD1 | 'Y' : key;
  }

  private static boolean types(Control control, int key) {
    boolean field =
        control instanceof Text
            || control instanceof StyledText
            || control instanceof Spinner
            || (control instanceof Combo && (control.getStyle() & SWT.READ_ONLY) == 0);
    return field
        && (key <= Character.MAX_VALUE || key == (SWT.MOD1 | 'Z') || key == (SWT.MOD1 | 'Y'));
  }
}
