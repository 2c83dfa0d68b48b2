package org.isofront.workbench.editor;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.isofront.workbench.widgets.Widgets;

/** The methods for the chosen card. A click swaps the stage; features and priors are ticked. */
final class MethodList {
  private final Editing editing;
  private final Composite holder;

  MethodList(Composite parent, Editing editing) {
    this.editing = editing;
    holder = Widgets.grid(parent, 1);
    GridDataFactory.fillDefaults().grab(false, true).hint(190, 1).applyTo(holder);
    editing.bench.watch(
        holder, () -> List.of(editing.kind.get(), editing.roundNumber()), _ -> build());
  }

  private void build() {
    Widgets.clear(holder);
    Widgets.show(holder, editing.kind.get().isPresent());
    Table table =
        Widgets.table(
            holder, SWT.SINGLE | SWT.BORDER | (editing.takesSeveral() ? SWT.CHECK : SWT.NONE));
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.item instanceof TableItem item
              && item.getData() instanceof Editing.Choice choice) {
            editing.highlight(choice);
            if (!editing.takesSeveral() || event.detail == SWT.CHECK) {
              editing.use(choice, !editing.takesSeveral() || item.getChecked());
            }
          }
        });
    holder.layout();
    editing.bench.watch(table, () -> List.of(editing.choices(), editing.shown()), _ -> fill(table));
  }

  private void fill(Table table) {
    List<Editing.Choice> choices = editing.choices();
    table.setItemCount(choices.size());
    for (int row = 0; row < choices.size(); row++) {
      TableItem item = table.getItem(row);
      item.setText(choices.get(row).name());
      item.setChecked(choices.get(row).place() >= 0);
      item.setData(choices.get(row));
    }
    table.setSelection(choices.indexOf(editing.shown()));
  }
}
