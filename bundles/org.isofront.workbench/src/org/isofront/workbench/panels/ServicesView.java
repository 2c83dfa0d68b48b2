package org.isofront.workbench.panels;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Installed;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Widgets;

/** Lists the services and presets that are live right now. */
public final class ServicesView extends BenchView {
  public static final String ID = "org.isofront.workbench.services";

  public ServicesView() {
    super(ServicesView::build);
  }

  private static void build(Composite parent, Bench bench) {
    Composite head = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().margins(8, 6).applyTo(head);
    Text filter = Widgets.wide(new Text(head, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL));
    filter.setMessage("Search the live services");
    Table table = Widgets.table(parent, SWT.SINGLE, "Kind", "Id", "Version", "Summary");
    Label details = Widgets.footer(parent);
    Value<String> sought = bench.changes.value("");
    filter.addListener(
        SWT.Modify, _ -> sought.set(filter.getText().strip().toLowerCase(Locale.ROOT)));
    table.addListener(
        SWT.Selection,
        event ->
            Optional.ofNullable(event.item)
                .ifPresent(item -> Widgets.rewrite(details, (String) item.getData())));
    bench.watch(
        table,
        () -> List.of(bench.installed.get(), sought.get()),
        _ -> {
          table.removeAll();
          rows(bench.installed.get())
              .filter(row -> String.join(" ", row).toLowerCase(Locale.ROOT).contains(sought.get()))
              .forEach(row -> {
                TableItem item = new TableItem(table, SWT.NONE);
                item.setText(row.subList(0, table.getColumnCount()).toArray(String[]::new));
                item.setData(String.join("\n", row.subList(3, row.size())).strip());
              });
          Stream.of(table.getColumns()).forEach(TableColumn::pack);
          Widgets.rewrite(details, table.getItemCount() + " services and presets");
        });
  }

  private static Stream<List<String>> rows(Installed installed) {
    return Stream.concat(
        installed.methods().stream()
            .map(method ->
                List.of(
                    method.kind().id(),
                    method.name(),
                    release(method.version()),
                    method.summary(),
                    method.bundle() + " " + method.version(),
                    method.source())),
        installed.presets().stream()
            .map(preset ->
                List.of(
                    "preset",
                    preset.id(),
                    release(preset.version()),
                    preset.summary(),
                    preset.bundle() + " " + preset.version())));
  }

  private static String release(String version) {
    return version.replaceFirst("^(\\d+\\.\\d+\\.\\d+)\\..*", "$1");
  }
}
