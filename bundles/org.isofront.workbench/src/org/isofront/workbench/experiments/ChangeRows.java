package org.isofront.workbench.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.isofront.experiment.ExperimentFile;
import org.isofront.experiment.Method;
import org.isofront.image.InputException;
import org.isofront.pipeline.Yaml;
import org.isofront.workbench.widgets.Widgets;

/** The rows in which a method's parameters are fixed, swept over a grid, or left to be chosen. */
record ChangeRows(Fields fields, Supplier<Method> method, Consumer<Method> changed) {
  private static final List<String> USES = List.of("fix", "show each", "choose best");

  /** One key of the pipeline, its use as a place in {@link #USES}, and its values. */
  private record Change(int use, List<String> values) {}

  void add() {
    Composite list = Widgets.span(Widgets.wide(Widgets.grid(fields.rows(), 4)), Fields.COLUMNS);
    fields
        .session()
        .bench
        .watch(
            list,
            () ->
                List.of(
                    Set.copyOf(changes().keySet()),
                    method.get().parameters(),
                    method.get().inline(),
                    method.get().set()),
            _ -> {
              Widgets.clear(list);
              changes().keySet().forEach(key -> row(list, key));
              adder(list);
              Widgets.reflow(fields.rows());
            });
  }

  private void row(Composite list, String key) {
    Supplier<Change> change = () -> changes().getOrDefault(key, new Change(0, List.of()));
    Widgets.label(list, key, "");
    Combo use = new Combo(list, SWT.READ_ONLY);
    use.setItems(USES.toArray(String[]::new));
    use.setToolTipText(
        "Fix one value, show the result of each on the test cases, or choose the best on the training cases.");
    use.addListener(
        SWT.Selection, _ -> put(key, new Change(use.getSelectionIndex(), change.get().values)));
    Text values =
        Widgets.wide(
            Widgets.field(
                list,
                text ->
                    fields
                        .session()
                        .attempt(
                            "The change",
                            () -> {
                              List<String> typed =
                                  ExperimentFile.values(
                                      Yaml.parse("[" + text + "]", "the values of " + key));
                              put(
                                  key,
                                  new Change(
                                      Math.max(change.get().use, typed.size() > 1 ? 1 : 0), typed));
                            })));
    values.setToolTipText("Values with commas between; a list is one value in brackets.");
    fields
        .session()
        .bench
        .watch(
            values,
            change,
            shown -> {
              use.select(shown.use);
              values.setText(
                  shown.values.stream()
                      .map(value -> value.contains(",") ? "[" + value + "]" : value)
                      .collect(Collectors.joining(", ")));
            });
    Widgets.item(
        new ToolBar(list, SWT.FLAT),
        "close",
        "",
        "Leave it as the pipeline has it",
        () -> put(key, new Change(0, List.of())));
  }

  private void adder(Composite list) {
    Map<String, String> keys = keys();
    Combo more = new Combo(list, SWT.READ_ONLY);
    GridDataFactory.swtDefaults().span(4, 1).applyTo(more);
    more.setItems(
        Stream.concat(
                Stream.of("Change or vary a parameter…"),
                keys.keySet().stream().filter(key -> !changes().containsKey(key)))
            .toArray(String[]::new));
    more.select(0);
    more.setEnabled(!keys.isEmpty());
    more.addListener(
        SWT.Selection,
        _ ->
            Optional.ofNullable(keys.get(more.getText()))
                .ifPresent(value ->
                    put(
                        more.getText(),
                        new Change(0, List.of(value.replaceAll("[\\[\\] ]", ""))))));
  }

  /**
   * Returns each key that the pipeline has, with its present value; a pipeline that is wrong has
   * none.
   */
  private Map<String, String> keys() {
    try {
      return method.get().options().masks().isEmpty()
          ? method.get().keys(fields.session().bench.catalogue)
          : Map.of();
    } catch (InputException wrong) {
      return Map.of();
    }
  }

  private Map<String, Change> changes() {
    Map<String, Change> changes = new LinkedHashMap<>();
    method.get().set().forEach((key, value) -> changes.put(key, new Change(0, List.of(value))));
    method.get().grid().forEach((key, values) -> changes.put(key, new Change(1, values)));
    method.get().choose().forEach((key, values) -> changes.put(key, new Change(2, values)));
    return changes;
  }

  /** A change without values is removed. */
  private void put(String key, Change change) {
    Map<String, Change> all = changes();
    all.put(key, change);
    Map<String, String> set = new LinkedHashMap<>();
    List<Map<String, List<String>>> lists =
        List.of(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    all.values().removeIf(own -> own.values.isEmpty());
    all.forEach((name, own) -> lists.get(own.use).put(name, own.values));
    lists.getFirst().forEach((name, values) -> set.put(name, values.getFirst()));
    Method old = method.get();
    changed.accept(
        new Method(old.name(), old.parameters(), old.inline(), set, lists.get(1), lists.get(2)));
  }
}
