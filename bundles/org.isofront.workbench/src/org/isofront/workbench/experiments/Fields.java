package org.isofront.workbench.experiments;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/** The rows of a form: a name, a control, and a sentence of help. */
record Fields(Composite rows, Session session) {
  static final int COLUMNS = 3;

  private static final int WIDTH = 220;

  /** Adds a row for each parameter but some; a value that is not allowed is refused. */
  void settings(
      List<Setting> settings,
      Set<String> skipped,
      Supplier<Map<String, String>> values,
      Consumer<Map<String, String>> changed) {
    for (Setting setting :
        settings.stream().filter(own -> !skipped.contains(own.name())).toList()) {
      Supplier<String> value = () -> setting.textIn(values.get());
      Consumer<String> enter =
          text -> {
            setting.check(text.isBlank() ? setting.defaultValue() : text);
            changed.accept(
                with(
                    values.get(),
                    setting.name(),
                    text.strip().equals(setting.defaultValue()) ? "" : text.strip()));
          };
      if (setting.choices().isEmpty()) {
        text(setting.name(), setting.help(), value, enter);
      } else {
        choice(setting.name(), setting.help(), setting.choices(), value, enter);
      }
    }
  }

  /** Returns parameters with one changed, or without it if its value is empty. */
  static Map<String, String> with(Map<String, String> parameters, String name, String value) {
    Map<String, String> changed = new LinkedHashMap<>(parameters);
    changed.put(name, value);
    changed.remove(name, "");
    return changed;
  }

  /** Returns the row's field, which lies alone in a panel. */
  Text text(String name, String help, Supplier<String> value, Consumer<String> enter) {
    Widgets.label(rows, name, "");
    Text field =
        Widgets.wide(
            Widgets.field(
                Widgets.grid(rows, 2),
                text -> session.attempt("The change", () -> enter.accept(text))));
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(field.getParent());
    session.bench.watch(field, value, field::setText);
    finish(field.getParent(), help);
    return field;
  }

  /** Adds a row whose value is an absolute path, or empty. */
  void folder(String name, String help, Supplier<String> value, Consumer<String> enter) {
    Text field =
        text(
            name,
            help,
            value,
            text ->
                enter.accept(
                    text.isBlank() ? "" : Path.of(text.strip()).toAbsolutePath().toString()));
    Widgets.item(
        new ToolBar(field.getParent(), SWT.FLAT),
        "folder",
        "",
        "Choose a folder",
        () ->
            Dialogs.folder("Choose a Folder").ifPresent(folder -> enter.accept(folder.toString())));
  }

  void choice(
      String name,
      String help,
      List<String> choices,
      Supplier<String> value,
      Consumer<String> enter) {
    Widgets.label(rows, name, "");
    Combo list = new Combo(rows, SWT.READ_ONLY);
    list.addListener(
        SWT.Selection, _ -> session.attempt("The change", () -> enter.accept(list.getText())));
    session.bench.watch(
        list,
        value,
        shown -> {
          list.setItems(
              Stream.concat(choices.stream(), Stream.of(shown)).distinct().toArray(String[]::new));
          list.setText(shown);
        });
    finish(list, help);
  }

  private void finish(Control control, String help) {
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .hint(WIDTH, SWT.DEFAULT)
        .applyTo(control);
    Widgets.paragraph(rows, help, "muted");
  }

  /** Returns the help that a settings record gives for a parameter. */
  static String help(Class<? extends Record> type, String name) {
    return Settings.describe(type).stream()
        .filter(setting -> setting.name().equals(name))
        .findFirst()
        .orElseThrow()
        .help();
  }
}
