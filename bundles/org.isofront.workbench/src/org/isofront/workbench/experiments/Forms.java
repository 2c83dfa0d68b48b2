package org.isofront.workbench.experiments;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.isofront.api.Kind;
import org.isofront.api.Settings;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.DataSource;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.Method;
import org.isofront.experiment.Protocol;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Preset;
import org.isofront.pipeline.report.Scoring;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.widgets.Widgets;

/** The form of one part of an experiment. Its rows come from the declared parameters. */
final class Forms {
  private static final String WRITTEN_OUT = "(written out in the experiment)";

  private final Session session;
  private final Composite rows;
  private final Fields fields;

  Forms(Composite parent, Session session) {
    this.session = session;
    rows = Widgets.scrolling(parent, Fields.COLUMNS);
    GridLayoutFactory.fillDefaults()
        .numColumns(Fields.COLUMNS)
        .extendedMargins(8, 14, 2, 4)
        .spacing(10, 6)
        .applyTo(rows);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(rows.getParent());
    fields = new Fields(rows, session);
  }

  void show(Outline.Part part) {
    Widgets.clear(rows);
    switch (part.section()) {
      case PROTOCOL -> protocol();
      case DATA ->
          data(
              item(Experiment::data, part.number()),
              source ->
                  session.edit(old -> old.withData(replaced(old.data(), part.number(), source))));
      case METHOD ->
          method(
              item(Experiment::methods, part.number()),
              method ->
                  session.edit(
                      old -> old.withMethods(replaced(old.methods(), part.number(), method))));
      case RUNNER -> runner();
    }
    Widgets.reflow(rows);
  }

  /** A row may look once more after its part was removed. */
  private <T> Supplier<T> item(Function<Experiment, List<T>> items, int place) {
    return () -> {
      List<T> all = items.apply(session.experiment.get());
      return all.get(Math.min(place, all.size() - 1));
    };
  }

  private static <T> List<T> replaced(List<T> items, int place, T item) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> i == place ? item : items.get(i))
        .toList();
  }

  private void protocol() {
    Value<Experiment> experiment = session.experiment;
    fields.text(
        "title",
        "The heading of the report.",
        () -> experiment.get().title(),
        title -> session.edit(old -> old.withTitle(title)));
    fields.text(
        "metrics",
        "The first one ranks and chooses. Installed are "
            + new Scoring(session.bench.catalogue)
                .scores().stream().map(Metric.Score::name).collect(Collectors.joining(", "))
            + ".",
        () -> String.join(", ", experiment.get().metrics()),
        text ->
            session.edit(old ->
                old.withMetrics(
                    text.isBlank()
                        ? Experiment.DEFAULT_METRICS
                        : Stream.of(text.strip().split("[,\\s]+", -1)).distinct().toList())));
    fields.settings(
        Settings.describe(Protocol.class),
        Set.of(),
        () -> experiment.get().parameters(),
        values -> session.edit(old -> old.withParameters(values)));
  }

  /** A folder and generated scans take each other's place. */
  private void data(Supplier<DataSource> source, Consumer<DataSource> changed) {
    Consumer<Map<String, String>> enter =
        values -> {
          DataSource other =
              new DataSource(
                  values.containsKey("generated") ? Fields.with(values, "folder", "") : values);
          other.check();
          changed.accept(other);
        };
    fields.folder(
        "folder",
        Fields.help(DataSource.Options.class, "folder"),
        () -> source.get().options().folder(),
        folder ->
            enter.accept(
                Fields.with(
                    Fields.with(source.get().parameters(), "generated", ""), "folder", folder)));
    fields.settings(
        Settings.describe(DataSource.Options.class),
        Set.of("folder"),
        () -> source.get().parameters(),
        enter);
  }

  private void method(Supplier<Method> method, Consumer<Method> changed) {
    fields.text(
        "name",
        "The method's name in tables and figures.",
        () -> method.get().name(),
        name -> changed.accept(method.get().named(name.strip())));
    fields.choice(
        "pipeline",
        "A preset. A method that is added takes what the pipeline editor shows.",
        session.bench.catalogue.presets().stream().map(Preset::id).distinct().toList(),
        () ->
            method.get().options().masks().isEmpty()
                ? method.get().inline().map(_ -> WRITTEN_OUT).orElse(method.get().pipelineName())
                : "",
        preset ->
            Optional.of(preset)
                .filter(_ -> !preset.equals(WRITTEN_OUT) && !preset.isEmpty())
                .ifPresent(_ -> changed.accept(method.get().running(preset))));
    fields.settings(
        Settings.describe(Method.Options.class),
        Set.of("pipeline", "masks", "label"),
        () -> method.get().parameters(),
        values -> changed.accept(method.get().withParameters(values)));
    new ChangeRows(fields, method, changed).add();
    fields.folder(
        "masks",
        Fields.help(Method.Options.class, "masks"),
        () -> method.get().options().masks(),
        folder -> changed.accept(method.get().importing(folder)));
    fields.settings(
        Settings.describe(Method.Options.class).stream()
            .filter(setting -> setting.name().equals("label"))
            .toList(),
        Set.of(),
        () -> method.get().parameters(),
        values -> changed.accept(method.get().withParameters(values)));
  }

  private void runner() {
    fields.folder(
        "output",
        "The folder for masks, tables and the report. What is stored there is not run again.",
        () -> session.output.get().toString(),
        folder -> session.output.update(old -> folder.isEmpty() ? old : Path.of(folder)));
    String id = session.runner.get();
    Optional<Entry> entry = session.bench.catalogue.find(Kind.RUNNER, id);
    fields.choice(
        "runner",
        entry.map(Entry::summary).orElse("It is not installed."),
        session.bench.catalogue.entries(Kind.RUNNER).stream().map(Entry::id).distinct().toList(),
        session.runner,
        session.runner::set);
    fields.settings(
        entry.map(Entry::settings).orElse(List.of()),
        Set.of(),
        () -> session.experiment.get().runners().getOrDefault(id, Map.of()),
        values -> session.edit(old -> old.withRunner(id, values)));
  }
}
