package org.isofront.workbench.files;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.isofront.api.format.Series;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/** Lets the user choose among the series of a DICOM folder. */
final class SeriesDialog extends MessageDialog {
  private final List<Series> series;
  private List<String> chosen;

  private SeriesDialog(String folder, List<Series> series) {
    super(
        Dialogs.shell(),
        "Choose a Series",
        null,
        Widgets.literal(folder)
            + " holds several series. Choose one, or several as the channels of one case.",
        NONE,
        0,
        "Open",
        "Cancel");
    this.series = series;
    chosen = List.of(series.getFirst().id());
  }

  /** Returns the ids that were chosen, or none. */
  static List<String> ask(String folder, List<Series> series) {
    SeriesDialog dialog = new SeriesDialog(folder, series);
    return dialog.open() == 0 ? dialog.chosen : List.of();
  }

  @Override
  protected Control createCustomArea(Composite parent) {
    Table table = Widgets.table(parent, SWT.MULTI | SWT.BORDER, "Series", "Description");
    GridDataFactory.fillDefaults().grab(true, true).hint(560, 200).applyTo(table);
    series.forEach(
        one -> new TableItem(table, SWT.NONE).setText(new String[] {one.id(), one.description()}));
    Stream.of(table.getColumns()).forEach(TableColumn::pack);
    table.setSelection(0);
    table.addListener(
        SWT.Selection,
        _ ->
            chosen =
                IntStream.of(table.getSelectionIndices())
                    .mapToObj(row -> series.get(row).id())
                    .toList());
    table.addListener(SWT.DefaultSelection, _ -> buttonPressed(0));
    return table;
  }
}
