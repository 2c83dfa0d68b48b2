package org.isofront.workbench.widgets;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Notice;

/** A view whose contents follow the {@link Bench}. */
public abstract class BenchView extends ViewPart {
  private final BiConsumer<Composite, Bench> contents;
  private Runnable focus = () -> {};

  protected BenchView(BiConsumer<Composite, Bench> contents) {
    this.contents = contents;
  }

  /** Brings a view to the front. */
  public static void reveal(String id) {
    try {
      PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage().showView(id);
    } catch (PartInitException failure) {
      Bench.get().notice.set(Optional.of(Notice.of("Showing the view", failure)));
    }
  }

  @Override
  public final void createPartControl(Composite parent) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    contents.accept(parent, Bench.get());
    parent.addListener(
        SWT.KeyDown, _ -> {}); // Only then does a panel pass keys on to the shortcuts.
    focus = parent::forceFocus;
  }

  @Override
  public final void setFocus() {
    focus.run();
  }
}
