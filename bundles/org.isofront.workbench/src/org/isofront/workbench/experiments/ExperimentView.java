package org.isofront.workbench.experiments;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Theme;
import org.isofront.workbench.widgets.Widgets;

/** Edits and runs the same file as the command {@code experiment}. */
public final class ExperimentView extends BenchView {
  public static final String ID = "org.isofront.workbench.experiment";

  public ExperimentView() {
    super(ExperimentView::fill);
  }

  private static void fill(Composite parent, Bench bench) {
    Session session = Session.get();
    Composite top = Widgets.wide(Widgets.grid(parent, 3));
    GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 4).spacing(10, 0).applyTo(top);
    ToolBar pages = new ToolBar(top, SWT.FLAT | SWT.RIGHT);
    Widgets.wide(new Label(top, SWT.NONE));
    tools(new ToolBar(top, SWT.FLAT | SWT.RIGHT), session, bench);

    Composite stack = new Composite(parent, SWT.NONE);
    StackLayout layout = new StackLayout();
    layout.marginWidth = 8;
    stack.setLayout(layout);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(stack);
    List<Control> panels =
        List.of(
            new Outline(stack, session).panel(),
            new ScoreGrid(stack, session).panel(),
            new Charts(stack, session).panel());
    for (Session.Page page : Session.Page.values()) {
      ToolItem tab = new ToolItem(pages, SWT.RADIO);
      tab.setText(page.title);
      tab.setImage(Icons.image(page.icon));
      tab.addListener(
          SWT.Selection, _ -> session.page.update(shown -> tab.getSelection() ? page : shown));
    }
    bench.watch(
        stack,
        session.page,
        page -> {
          int place = List.of(Session.Page.values()).indexOf(page);
          IntStream.range(0, panels.size()).forEach(i -> pages.getItem(i).setSelection(i == place));
          layout.topControl = panels.get(place);
          stack.layout();
        });
    Label status = Widgets.footer(parent);
    bench.watch(
        status,
        () -> List.of(session.status.get(), Theme.current()),
        _ -> {
          Notice notice = session.status.get();
          Widgets.rewrite(
              Widgets.role(status, notice.problem() ? "problem" : "muted"), notice.text());
          status.setForeground(notice.problem() ? Theme.current().problem : Theme.current().muted);
        });
  }

  private static void tools(ToolBar bar, Session session, Bench bench) {
    BiConsumer<ToolItem, BooleanSupplier> when =
        (item, possible) -> bench.watch(item, possible::getAsBoolean, item::setEnabled);
    BooleanSupplier idle = () -> !session.running.get();
    when.accept(item(bar, "plus", "New", "Begin another experiment", session::startAnew), idle);
    when.accept(
        item(
            bar,
            "open",
            "Open",
            "Open an experiment's file",
            () -> Dialogs.open("Open an Experiment", false, "*.yaml").forEach(session::open)),
        idle);
    item(bar, "save", "Save", "Save the file that the command line runs", session::saveAs);
    new ToolItem(bar, SWT.SEPARATOR);
    when.accept(item(bar, "run", "Run", "Run what is not stored yet", session::run), idle);
    when.accept(
        item(bar, "cancel", "Cancel", "Stop; what has finished is kept", session::cancel),
        () -> session.running.get());
    when.accept(
        item(
            bar,
            "export",
            "Report",
            "Open the report in a browser",
            () ->
                session
                    .report
                    .get()
                    .ifPresent(page ->
                        session.tell(
                            Program.launch(page.toString())
                                ? "Opened " + page
                                : "No browser was found. The report is " + page))),
        () -> session.report.get().isPresent());
    Widgets.onDrop(
        bar.getParent().getParent(),
        files -> files.stream().filter(_ -> idle.getAsBoolean()).limit(1).forEach(session::open));
  }

  private static ToolItem item(ToolBar bar, String icon, String text, String tip, Runnable action) {
    return Widgets.item(
        bar,
        icon,
        text,
        tip,
        () -> {
          Widgets.commitField();
          action.run();
        });
  }
}
