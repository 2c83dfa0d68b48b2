package org.isofront.workbench.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.isofront.experiment.DataSource;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.Method;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/** The list of an experiment's parts, beside the form of the one that is picked. */
final class Outline {
  private final Session session;
  private final Composite panel;
  private final Value<Part> picked;

  /** What a part is. */
  enum Section {
    PROTOCOL,
    DATA,
    METHOD,
    RUNNER
  }

  /** One part; data sets and methods are counted from 0. */
  record Part(Section section, int number) {}

  Outline(Composite parent, Session session) {
    this.session = session;
    picked = session.bench.changes.value(new Part(Section.PROTOCOL, 0));
    panel = Widgets.grid(parent, 2);
    Composite left = Widgets.grid(panel, 1);
    GridDataFactory.fillDefaults().grab(false, true).hint(260, 1).applyTo(left);
    Table list = Widgets.table(left, SWT.SINGLE);
    list.addListener(
        SWT.Selection,
        event -> {
          Widgets.commitField();
          picked.set((Part) event.item.getData());
        });
    session.bench.watch(list, () -> List.of(titles(), part()), _ -> list(list));
    ToolBar bar = new ToolBar(left, SWT.FLAT | SWT.RIGHT);
    Widgets.item(bar, "plus", "Data", "Add a data set", this::addData);
    Widgets.item(bar, "plus", "Method", "Add a method", this::addMethod);
    ToolItem remove = Widgets.item(bar, "minus", "", "Remove the data set or method", this::remove);
    session.bench.watch(
        remove,
        () -> titles().keySet().stream().filter(part -> part.section == part().section).count() > 1,
        remove::setEnabled);
    Forms forms = new Forms(panel, session);
    session.bench.watch(
        panel,
        () -> List.of(part(), session.runner.get(), titles().size()),
        _ -> forms.show(part()));
  }

  Composite panel() {
    return panel;
  }

  private Part part() {
    return titles().containsKey(picked.get()) ? picked.get() : new Part(Section.PROTOCOL, 0);
  }

  private Map<Part, String> titles() {
    Experiment experiment = session.experiment.get();
    Map<Part, String> titles = new LinkedHashMap<>();
    titles.put(
        new Part(Section.PROTOCOL, 0),
        "Protocol: " + experiment.parameters().getOrDefault("protocol", "train-test"));
    IntStream.range(0, experiment.data().size())
        .forEach(
            i -> titles.put(new Part(Section.DATA, i), "Data: " + experiment.data().get(i).name()));
    IntStream.range(0, experiment.methods().size())
        .forEach(i ->
            titles.put(
                new Part(Section.METHOD, i), "Method: " + experiment.methods().get(i).name()));
    titles.put(new Part(Section.RUNNER, 0), "Output and runner: " + session.runner.get());
    return titles;
  }

  private void list(Table list) {
    Map<Part, String> titles = titles();
    list.setItemCount(titles.size());
    int row = 0;
    for (Map.Entry<Part, String> title : titles.entrySet()) {
      TableItem item = list.getItem(row++);
      item.setText(title.getValue());
      item.setData(title.getKey());
    }
    list.setSelection(List.copyOf(titles.keySet()).indexOf(part()));
  }

  private void addData() {
    Dialogs.folder("Choose a Data Set")
        .ifPresent(folder -> {
          picked.set(new Part(Section.DATA, session.experiment.get().data().size()));
          session.edit(old ->
              old.withData(
                  Stream.concat(
                          old.data().stream(),
                          Stream.of(new DataSource(Map.of("folder", folder.toString()))))
                      .toList()));
        });
  }

  /** A new method begins as the pipeline that the pipeline editor shows. */
  private void addMethod() {
    List<Method> methods = session.experiment.get().methods();
    String name =
        IntStream.iterate(methods.size() + 1, i -> i + 1)
            .mapToObj(i -> "method " + i)
            .filter(free -> methods.stream().noneMatch(method -> method.name().equals(free)))
            .findFirst()
            .orElseThrow();
    Method fresh =
        new Method(
            name,
            Map.of(),
            Optional.of(session.bench.recipe().pipeline()),
            Map.of(),
            Map.of(),
            Map.of());
    picked.set(new Part(Section.METHOD, methods.size()));
    session.edit(
        old -> old.withMethods(Stream.concat(methods.stream(), Stream.of(fresh)).toList()));
  }

  private void remove() {
    Part part = part();
    session.edit(old ->
        part.section == Section.DATA
            ? old.withData(without(old.data(), part.number))
            : old.withMethods(without(old.methods(), part.number)));
    picked.set(new Part(part.section, Math.max(0, part.number - 1)));
  }

  private static <T> List<T> without(List<T> items, int place) {
    return IntStream.range(0, items.size()).filter(i -> i != place).mapToObj(items::get).toList();
  }
}
