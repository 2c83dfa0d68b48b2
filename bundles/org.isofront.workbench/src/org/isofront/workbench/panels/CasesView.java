package org.isofront.workbench.panels;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Quantities;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Widgets;

/** The case browser. */
public final class CasesView extends BenchView {
  public static final String ID = "org.isofront.workbench.cases";

  public CasesView() {
    super(CasesView::build);
  }

  private static void build(Composite parent, Bench bench) {
    Table table = Widgets.table(parent, SWT.SINGLE);
    Label facts = Widgets.footer(parent);
    table.addListener(
        SWT.Selection,
        event ->
            Optional.ofNullable(event.item)
                .ifPresent(item -> bench.cases.show((CaseFiles) item.getData())));
    Widgets.onDrop(table, new Opening(bench)::open);
    bench.watch(
        table,
        () -> bench.study.get().cases().stream().map(StudyCase::files).toList(),
        cases -> {
          table.removeAll();
          cases.forEach(files -> new TableItem(table, SWT.NONE).setData(files));
        });
    bench.watch(
        table,
        () -> List.of(rows(bench), bench.cases.current()),
        _ -> {
          List<Row> rows = rows(bench);
          for (int place = 0; place < rows.size(); place++) {
            TableItem item = table.getItem(place);
            item.setText(rows.get(place).files().name());
            item.setImage(Icons.image(rows.get(place).done() ? "case-done" : "case"));
          }
          table.setSelection(
              bench
                  .cases
                  .current()
                  .map(rows.stream().map(Row::files).toList()::indexOf)
                  .orElse(-1));
        });
    bench.watch(
        facts,
        () ->
            bench
                .open
                .get()
                .map(CasesView::facts)
                .orElse("Open a scan or a data set, or drop it here."),
        text -> Widgets.rewrite(facts, text));
  }

  private record Row(CaseFiles files, boolean done) {}

  private static List<Row> rows(Bench bench) {
    return bench.study.get().cases().stream()
        .map(known ->
            new Row(
                known.files(),
                known.work().filter(work -> !work.originals().isEmpty()).isPresent()))
        .toList();
  }

  private static String facts(OpenCase open) {
    int channels = open.image().channelCount();
    return Quantities.size(open.grid()) + (channels > 1 ? "\n" + channels + " channels" : "");
  }
}
