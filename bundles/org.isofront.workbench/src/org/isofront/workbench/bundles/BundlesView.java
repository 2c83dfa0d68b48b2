package org.isofront.workbench.bundles;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.part.ViewPart;
import org.isofront.extensions.Extension;
import org.isofront.extensions.Extension.Condition;
import org.isofront.extensions.Extensions;
import org.isofront.workbench.widgets.Widgets;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Lists the watched folders and the bundles, and installs the jars that are dropped on it. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before all else.
public final class BundlesView extends ViewPart {
  public static final String ID = "org.isofront.workbench.bundles";

  private final BundleContext context =
      FrameworkUtil.getBundle(Extensions.class).getBundleContext();
  private final Extensions extensions =
      context.getService(context.getServiceReference(Extensions.class));
  private final Map<Button, Predicate<Object>> buttonsForARow = new LinkedHashMap<>();
  private BundleActions actions;
  private Table table;
  private Label news;

  @Override
  public void createPartControl(Composite parent) {
    actions = new BundleActions(extensions, this::show);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    addButtons(parent);
    addTable(parent);
    news = Widgets.footer(parent);
    Widgets.onDrop(table, jars -> actions.install(jars, false));

    Runnable deafen = extensions.onChange(this::show);
    parent.addDisposeListener(_ -> deafen.run());
    actions.run(() -> show("Drop a jar on this list to install it."));
  }

  private void addButtons(Composite parent) {
    Composite row = new Composite(parent, SWT.NONE);
    RowLayoutFactory.fillDefaults().margins(6, 6).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    button(
        row, "Install…", "Install a jar beside its other versions", () -> actions.chooseJar(false));
    button(
        row,
        "Update…",
        "Install a jar in place of its other versions",
        () -> actions.chooseJar(true));
    button(
        row,
        "Watch Folder…",
        "Install the jars in a folder whenever they change",
        actions::chooseFolder);
    buttonsForARow.put(
        button(row, "Start", "Switch the bundle on", () -> change(extensions::start)),
        chosen -> is(chosen, Condition.STOPPED));
    buttonsForARow.put(
        button(row, "Stop", "Switch the bundle off", () -> change(extensions::stop)),
        chosen -> is(chosen, Condition.ACTIVE));
    buttonsForARow.put(
        button(
            row,
            "Remove",
            "Uninstall the bundle, or stop watching the folder",
            () -> change(extensions::uninstall)),
        chosen -> !(chosen instanceof Extension bundle && bundle.shipped()));
  }

  private static boolean is(Object chosen, Condition condition) {
    return chosen instanceof Extension bundle && bundle.condition() == condition;
  }

  private static Button button(Composite row, String text, String tip, Runnable action) {
    Button button = Widgets.button(row, SWT.PUSH, text, _ -> action.run());
    button.setToolTipText(tip);
    return button;
  }

  private void addTable(Composite parent) {
    table = Widgets.table(parent, SWT.SINGLE, "Bundle", "Version", "Origin", "State", "Offers");
    table.addListener(SWT.Selection, _ -> enableButtons());
  }

  private Optional<Object> chosen() {
    return Stream.of(table.getSelection()).map(TableItem::getData).findFirst();
  }

  private void change(Consumer<String> ofBundle) {
    chosen()
        .ifPresent(chosen ->
            actions.run(() -> {
              switch (chosen) {
                case Extension bundle -> ofBundle.accept(bundle.release().toString());
                default -> extensions.unwatch((Path) chosen);
              }
            }));
  }

  private void enableButtons() {
    buttonsForARow.forEach((button, fits) -> button.setEnabled(chosen().filter(fits).isPresent()));
  }

  /** Is called off the UI thread, where listing may wait for a bundle that is starting. */
  private void show(String message) {
    List<Extension> bundles = extensions.list();
    List<Path> folders = extensions.watched();
    getSite()
        .getWorkbenchWindow()
        .getWorkbench()
        .getDisplay()
        .asyncExec(() -> {
          if (!table.isDisposed()) {
            fill(folders, bundles);
            Widgets.rewrite(news, message);
          }
        });
  }

  private void fill(List<Path> folders, List<Extension> bundles) {
    List<String> selected = Stream.of(table.getSelection()).map(BundlesView::identity).toList();
    table.removeAll();
    folders.forEach(folder -> addRow(folder, folder.toString(), "", "folder", "watched", ""));
    bundles.forEach(bundle ->
        addRow(
            bundle,
            bundle.release().name(),
            bundle.release().version(),
            bundle.origin(),
            bundle.condition().text(),
            bundle.detail()));
    Stream.of(table.getItems())
        .filter(item -> selected.contains(identity(item)))
        .forEach(table::setSelection);
    Stream.of(table.getColumns()).forEach(TableColumn::pack);
    enableButtons();
  }

  private static String identity(TableItem item) {
    return String.join(" ", item.getText(0), item.getText(1), item.getText(2));
  }

  private void addRow(Object subject, String... cells) {
    TableItem item = new TableItem(table, SWT.NONE);
    item.setData(subject);
    item.setText(cells);
  }

  @Override
  public void setFocus() {
    table.setFocus();
  }
}
