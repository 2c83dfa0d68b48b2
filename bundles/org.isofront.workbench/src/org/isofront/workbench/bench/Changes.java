package org.isofront.workbench.bench;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/**
 * Keeps widgets in step with the state. A watcher names what it shows, and is called on the UI
 * thread whenever that has become unequal to what it last saw. Changes in a burst are seen as one.
 */
public final class Changes {
  private final Display display;
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
  private final AtomicBoolean pending = new AtomicBoolean();

  Changes(Display display) {
    this.display = display;
  }

  /** Shows something now and after each change of it, for as long as a widget lives. */
  public <T> void watch(Widget owner, Supplier<T> shown, Consumer<T> show) {
    AtomicReference<T> last = new AtomicReference<>(shown.get());
    Runnable watcher =
        () -> {
          T now = owner.isDisposed() ? last.get() : shown.get();
          if (!Objects.equals(now, last.getAndSet(now))) {
            show.accept(now);
          }
        };
    watchers.add(watcher);
    owner.addListener(SWT.Dispose, _ -> watchers.remove(watcher));
    show.accept(shown.get());
  }

  /** Says, from any thread, that something may have changed. */
  public void signal() {
    if (!pending.getAndSet(true)) {
      later(() -> {
        pending.set(false);
        watchers.forEach(Runnable::run);
      });
    }
  }

  /** Does something on the UI thread, unless the window has closed. */
  void later(Runnable action) {
    try {
      display.asyncExec(action);
    } catch (SWTException closed) {
      // Nobody is left to see it.
    }
  }

  boolean isPending() {
    return pending.get();
  }

  public <T> Value<T> value(T first) {
    return new Value<>(this, first);
  }
}
