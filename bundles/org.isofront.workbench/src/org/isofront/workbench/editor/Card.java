package org.isofront.workbench.editor;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.isofront.api.Kind;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.Stage;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Theme;

/**
 * One kind of stage in the round, with the methods that fill it. The first card is the round
 * itself.
 */
final class Card extends Canvas {
  private static final int PADDING = 9;
  private static final int ARROW = 12;

  private final Editing editing;
  private final Optional<Kind> kind;

  Card(Composite parent, Editing editing, Optional<Kind> kind) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.editing = editing;
    this.kind = kind;
    GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(
        SWT.MouseDown,
        _ -> {
          forceFocus();
          editing.kind.set(kind);
        });
    addListener(
        SWT.KeyDown,
        event ->
            editing.kind.update(
                old -> event.character == SWT.SPACE || event.character == SWT.CR ? kind : old));
    addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    editing.bench.watch(
        this,
        () -> List.of(content(), editing.kind.get(), editing.hasProblem(kind), Theme.current()),
        _ -> {
          setToolTipText(
              title() + ": " + (names().isEmpty() ? content() : String.join(", ", names())));
          requestLayout();
          redraw();
        });
  }

  static String title(Optional<Kind> kind) {
    String key = kind.map(Round::key).orElse("round");
    return key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1);
  }

  private String title() {
    return title(kind);
  }

  private List<String> names() {
    return kind.stream()
        .flatMap(any -> editing.round().stages(any).stream())
        .map(Stage::name)
        .toList();
  }

  private String content() {
    if (kind.isEmpty()) {
      return editing.roundNumber() + 1 + " of " + editing.pipeline().rounds().size();
    }
    List<String> names = names();
    return names.isEmpty()
        ? "none"
        : names.getFirst() + (names.size() > 1 ? " +" + (names.size() - 1) : "");
  }

  @Override
  public Point computeSize(int width, int height, boolean changed) {
    GC gc = new GC(this);
    Point title = gc.stringExtent(title());
    int needed = Math.max(title.x, gc.stringExtent(content()).x) + 2 * PADDING + ARROW + 2;
    gc.dispose();
    return new Point(width == SWT.DEFAULT ? needed : width, 2 * title.y + 2 * PADDING);
  }

  private void paint(GC gc) {
    Theme theme = Theme.current();
    boolean chosen = editing.kind.get().equals(kind);
    boolean filled = kind.isEmpty() || !names().isEmpty();
    int width = getSize().x - 2 - (kind.equals(Optional.of(Round.KINDS.getLast())) ? 0 : ARROW);
    int height = getSize().y - 2;
    gc.setAntialias(SWT.ON);
    gc.setBackground(filled ? theme.card : theme.surface);
    gc.fillRoundRectangle(1, 1, width, height, 10, 10);
    Color mark =
        editing.hasProblem(kind)
            ? theme.problem
            : chosen || isFocusControl() ? theme.accent : theme.line;
    gc.setForeground(mark);
    gc.setLineWidth(chosen ? 2 : 1);
    gc.drawRoundRectangle(1, 1, width - 1, height - 1, 10, 10);
    gc.setForeground(mark == theme.line ? theme.muted : mark);
    gc.drawString(Paint.fitted(gc, title(), width - PADDING), PADDING, PADDING - 2, true);
    gc.setForeground(filled ? theme.text : theme.muted);
    gc.drawString(Paint.fitted(gc, content(), width - PADDING), PADDING, height / 2 + 2, true);
    gc.setForeground(theme.muted);
    gc.setLineWidth(1);
    gc.drawPolyline(
        new int[] {
          width + 5, height / 2 - 3, width + 9, height / 2 + 1, width + 5, height / 2 + 5
        });
  }
}
