package org.isofront.workbench.widgets;

import java.util.function.DoubleConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A slim slider from 0 to 1, for the mouse and the arrow keys. */
public final class Slider extends Canvas {
  private static final int KNOB = 6;

  private final DoubleConsumer moved;
  private double position;
  private double step = 0.05;

  public Slider(Composite parent, DoubleConsumer moved) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.moved = moved;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(
        SWT.MouseDown,
        event -> {
          forceFocus();
          moveTo(at(event.x));
        });
    addListener(
        SWT.MouseMove,
        event -> {
          if ((event.stateMask & SWT.BUTTON1) != 0) {
            moveTo(at(event.x));
          }
        });
    addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT) {
            moveTo(position + (event.keyCode == SWT.ARROW_LEFT ? -step : step));
          }
        });
    addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
  }

  public void setPosition(double share) {
    position = share;
    redraw();
  }

  /** Sets how far an arrow key moves it. */
  public void setStep(double share) {
    step = share;
  }

  @Override
  public Point computeSize(int width, int height, boolean changed) {
    return new Point(width == SWT.DEFAULT ? 80 : width, 4 * KNOB);
  }

  private double at(int x) {
    return (x - KNOB - 1.0) / (getSize().x - 2 * KNOB - 2);
  }

  private void moveTo(double share) {
    setPosition(Math.clamp(share, 0, 1));
    moved.accept(position);
  }

  private void paint(GC gc) {
    Theme theme = Theme.current();
    int length = getSize().x - 2 * KNOB - 2;
    int middle = getSize().y / 2;
    int knob = (int) Math.round(position * length);
    gc.setBackground(theme.surface);
    gc.fillRectangle(getClientArea());
    gc.setAntialias(SWT.ON);
    gc.setBackground(theme.line);
    gc.fillRoundRectangle(KNOB + 1, middle - 2, length, 4, 4, 4);
    if (isEnabled()) {
      gc.setBackground(theme.accent);
      gc.fillRoundRectangle(KNOB + 1, middle - 2, knob, 4, 4, 4);
      gc.setBackground(isFocusControl() ? theme.text : theme.accent);
      gc.fillOval(knob + 1, middle - KNOB, 2 * KNOB, 2 * KNOB);
    }
  }
}
