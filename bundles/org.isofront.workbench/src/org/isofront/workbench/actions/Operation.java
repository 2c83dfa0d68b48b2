package org.isofront.workbench.actions;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.widgets.Widget;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Widgets;

/** An action that keeps its own enablement and tick in step with the state. */
final class Operation extends Action {
  private final Runnable work;
  private final int key;
  private BooleanSupplier possible = () -> true;
  private BooleanSupplier ticked = () -> false;

  /**
   * Makes an action. Its key is shown in the menu, and answered by {@link Shortcuts}.
   *
   * @param key a character or key code with its modifiers, or 0
   */
  Operation(String text, int style, int key, Runnable work) {
    super(key == 0 ? text : text + "\t" + convertAccelerator(key), style);
    this.work = work;
    this.key = key;
    setAccelerator(0);
    setId(removeMnemonics(text));
    setToolTipText(
        removeMnemonics(text).replace("…", "")
            + (key == 0 ? "" : " (" + convertAccelerator(key) + ")"));
  }

  Operation icon(String name) {
    setImageDescriptor(Icons.descriptor(name));
    return this;
  }

  Operation when(BooleanSupplier condition) {
    possible = condition;
    return this;
  }

  Operation ticked(BooleanSupplier condition) {
    ticked = condition;
    return this;
  }

  int key() {
    return key;
  }

  void follow(Widget owner, Bench bench) {
    bench.watch(owner, possible::getAsBoolean, this::setEnabled);
    if (getStyle() == AS_CHECK_BOX) {
      bench.watch(
          owner,
          () -> List.of(ticked.getAsBoolean(), isChecked()),
          _ -> setChecked(ticked.getAsBoolean()));
    }
  }

  @Override
  public void run() {
    Widgets.commitField();
    if (possible.getAsBoolean()) {
      work.run();
    }
  }
}
