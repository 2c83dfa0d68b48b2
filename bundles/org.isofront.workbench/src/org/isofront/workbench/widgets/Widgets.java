package org.isofront.workbench.widgets;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Makes the common widgets. A role is a class of the style sheets, such as "muted". */
public final class Widgets {
  private Widgets() {}

  /** Returns a panel with a grid of columns and no margins. */
  public static Composite grid(Composite parent, int columns) {
    Composite panel = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(8, 4).applyTo(panel);
    return panel;
  }

  /** Returns a panel that scrolls vertically, and fills the width. */
  public static Composite scrolling(Composite parent, int columns) {
    ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    Composite content = grid(scroller, columns);
    scroller.setContent(content);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.addListener(SWT.Resize, _ -> reflow(content));
    return content;
  }

  /** Lays a {@link #scrolling} panel out after its contents have changed. */
  public static void reflow(Composite content) {
    ScrolledComposite scroller = (ScrolledComposite) content.getParent();
    content.layout(true, true);
    scroller.setMinHeight(content.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
  }

  public static Label label(Composite parent, String text, String role) {
    Label label = role(new Label(parent, SWT.NONE), role);
    label.setText(literal(text));
    return label;
  }

  /** Returns a label that takes the width that it gets, and wraps. */
  public static Label paragraph(Composite parent, String text, String role) {
    Label label = role(new Label(parent, SWT.WRAP), role);
    label.setText(literal(text));
    return wide(label);
  }

  /** Returns a muted paragraph with margins, as a view has at its foot. */
  public static Label footer(Composite parent) {
    Composite margins = wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().margins(10, 5).applyTo(margins);
    return paragraph(margins, "", "muted");
  }

  /** Gives a {@link #footer} another text, and the height for it; an empty one takes no room. */
  public static void rewrite(Label footer, String text) {
    footer.setText(literal(text));
    show(footer.getParent(), !text.isEmpty());
    footer.requestLayout();
  }

  /** Takes what has been typed into a {@link #field} but not yet entered. */
  public static void commitField() {
    if (Display.getCurrent().getFocusControl() instanceof Text field) {
      field.notifyListeners(SWT.FocusOut, new Event());
    }
  }

  /** Returns a text in which a label or a menu finds no mnemonic. */
  public static String literal(String text) {
    return text.replace("&", "&&");
  }

  public static Button button(Composite parent, int style, String text, Consumer<Button> pressed) {
    Button button = new Button(parent, style);
    button.setText(text);
    button.addListener(SWT.Selection, _ -> pressed.accept(button));
    return button;
  }

  public static ToolItem item(ToolBar bar, String icon, String text, String tip, Runnable pressed) {
    ToolItem item = new ToolItem(bar, SWT.PUSH);
    item.setImage(Icons.image(icon));
    item.setText(text);
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, _ -> pressed.run());
    return item;
  }

  /** Returns a field that hands over its text on Enter, and when it is left after a change. */
  public static Text field(Composite parent, Consumer<String> entered) {
    Text field = new Text(parent, SWT.SINGLE | SWT.BORDER);
    AtomicReference<String> before = new AtomicReference<>("");
    field.addListener(SWT.FocusIn, _ -> before.set(field.getText()));
    field.addListener(
        SWT.FocusOut,
        _ -> {
          if (!before.getAndSet(field.getText()).equals(field.getText())) {
            entered.accept(field.getText());
          }
        });
    field.addListener(
        SWT.DefaultSelection,
        _ -> {
          before.set(field.getText());
          entered.accept(field.getText());
        });
    return field;
  }

  /** Returns a table with headings. */
  public static Table table(Composite parent, int style, String... headings) {
    Table table = new Table(parent, SWT.FULL_SELECTION | style);
    table.setHeaderVisible(headings.length > 0);
    for (String heading : headings) {
      new TableColumn(table, SWT.NONE).setText(heading);
    }
    GridDataFactory.fillDefaults().grab(true, true).hint(80, 80).applyTo(table);
    return table;
  }

  public static <C extends Control> C role(C control, String role) {
    control.setData("org.eclipse.e4.ui.css.CssClassName", role);
    return control;
  }

  /** Lets a control take the free width of its row, however little that is. */
  public static <C extends Control> C wide(C control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(1, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }

  /** Lets a control, which has its layout data already, reach across several columns. */
  public static <C extends Control> C span(C control, int columns) {
    ((GridData) control.getLayoutData()).horizontalSpan = columns;
    return control;
  }

  /** Shows a control that has its layout data already, or hides it and frees its place. */
  public static void show(Control control, boolean visible) {
    ((GridData) control.getLayoutData()).exclude = !visible;
    control.setVisible(visible);
    control.requestLayout();
  }

  public static void clear(Composite parent) {
    Stream.of(parent.getChildren()).forEach(Control::dispose);
  }

  /** Hands over the files that are dropped on a control, once the drag has ended. */
  public static void onDrop(Control control, Consumer<List<Path>> dropped) {
    DropTarget target = new DropTarget(control, DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(FileTransfer.getInstance());
    for (int type : new int[] {DND.DragEnter, DND.DragOperationChanged}) {
      target.addListener(type, event -> event.detail = DND.DROP_COPY);
    }
    target.addListener(
        DND.Drop,
        event -> {
          if (event.data instanceof String[] files) {
            control
                .getDisplay()
                .asyncExec(() -> dropped.accept(Stream.of(files).map(Path::of).toList()));
          }
        });
  }
}
