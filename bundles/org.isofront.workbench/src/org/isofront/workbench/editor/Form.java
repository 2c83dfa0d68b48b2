package org.isofront.workbench.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.image.Numbers;
import org.isofront.pipeline.RoundSettings;
import org.isofront.pipeline.Stage;
import org.isofront.workbench.bench.Installed;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/** What a method is, where it comes from, and a row for each of its parameters. */
final class Form {
  private static final int COLUMNS = 3;
  private static final int FIELD_WIDTH = 110;

  private final Editing editing;
  private final Composite rows;

  Form(Composite parent, Editing editing) {
    this.editing = editing;
    rows = Widgets.scrolling(parent, COLUMNS);
    GridLayoutFactory.fillDefaults()
        .numColumns(COLUMNS)
        .extendedMargins(0, 14, 0, 4)
        .spacing(10, 5)
        .applyTo(rows);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(rows.getParent());
    editing.bench.watch(rows, () -> List.of(place(), isListed()), _ -> build());
  }

  /** Returns all that the rows belong to. */
  private List<Object> place() {
    return List.of(editing.kind.get(), editing.roundNumber(), editing.shown(), method());
  }

  private boolean isListed() {
    return editing.bench.installed.get().isListed();
  }

  private Optional<Installed.Method> method() {
    return editing
        .kind
        .get()
        .flatMap(
            kind -> editing.bench.installed.get().find(new Stage(kind, editing.shown().name())));
  }

  private void build() {
    Widgets.clear(rows);
    Editing.Choice shown = editing.shown();
    if (editing.kind.get().isEmpty()) {
      text("Where this round works, how finely, and how it learns.", "");
      Settings.describe(RoundSettings.class).forEach(this::row);
    } else if (method().isPresent()) {
      Installed.Method method = method().orElseThrow();
      text(method.summary(), "");
      Optional.of(method.source())
          .filter(source -> !source.isEmpty())
          .ifPresent(source -> text("Source: " + source, "muted"));
      if (shown.place() < 0) {
        text("Tick it to add it to the pipeline, and to see its parameters.", "link");
      } else {
        method.settings().forEach(this::row);
      }
    } else if (isListed()) {
      text(
          shown.place() < 0
              ? "This stage is left out. Choose a method to add it."
              : shown.name() + " is not installed. Its settings are kept until it is back.",
          "muted");
    }
    Widgets.reflow(rows);
    ((ScrolledComposite) rows.getParent()).setOrigin(0, 0);
  }

  private void text(String text, String role) {
    Widgets.span(Widgets.paragraph(rows, text, role), COLUMNS);
  }

  private void row(Setting setting) {
    List<Object> place = place();
    Widgets.label(
        rows, setting.name() + (setting.unit().isEmpty() ? "" : " (" + setting.unit() + ")"), "");
    Supplier<String> value = () -> setting.textIn(editing.parameters());
    Consumer<String> enter =
        text ->
            Optional.of(text).filter(_ -> place.equals(place())).ifPresent(_ -> set(setting, text));
    Control control = control(setting, value, enter);

    control.setToolTipText(
        Widgets.literal(
            setting.name()
                + ": "
                + setting.allowed()
                + ". The default is "
                + setting.defaultValue()
                + "."));
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .hint(control instanceof Combo ? SWT.DEFAULT : FIELD_WIDTH, SWT.DEFAULT)
        .applyTo(control);
    Widgets.paragraph(rows, setting.help() + range(setting), "muted");
  }

  private Control control(Setting setting, Supplier<String> value, Consumer<String> enter) {
    if (setting.type() == Setting.Type.SWITCH) {
      Button box =
          Widgets.button(
              rows, SWT.CHECK, "", pressed -> enter.accept(String.valueOf(pressed.getSelection())));
      editing.bench.watch(box, value, text -> box.setSelection(Boolean.parseBoolean(text)));
      return box;
    }
    if (setting.type() == Setting.Type.CHOICE) {
      Combo choices = new Combo(rows, SWT.READ_ONLY);
      choices.setItems(setting.choices().toArray(String[]::new));
      choices.addListener(SWT.Selection, _ -> enter.accept(choices.getText()));
      editing.bench.watch(choices, value, choices::setText);
      return choices;
    }
    Composite cell = Widgets.grid(rows, setting.type() == Setting.Type.IMAGE ? 2 : 1);
    Text field = Widgets.wide(Widgets.field(cell, enter));
    field.setToolTipText(
        Widgets.literal(setting.allowed() + "; the default is " + setting.defaultValue()));
    editing.bench.watch(field, value, field::setText);
    if (setting.type() == Setting.Type.IMAGE) {
      Widgets.item(
          new ToolBar(cell, SWT.FLAT),
          "open",
          "",
          "Choose a file",
          () ->
              Dialogs.open("Choose an Image", false)
                  .forEach(file -> enter.accept(file.toString())));
    }
    return cell;
  }

  /**
   * A wrong value is kept as typed, and the pipeline's check explains it. Nothing means the
   * default.
   */
  private void set(Setting setting, String text) {
    Map<String, String> parameters = new LinkedHashMap<>(editing.parameters());
    parameters.put(setting.name(), text.strip());
    parameters.remove(setting.name(), setting.defaultValue());
    parameters.remove(setting.name(), "");
    editing.setParameters(parameters);
    if (text.isBlank()) {
      rows.getDisplay().asyncExec(this::build);
    }
  }

  private static String range(Setting setting) {
    boolean low = Double.isFinite(setting.min());
    boolean high = Double.isFinite(setting.max());
    if (low && high) {
      return " From " + Numbers.brief(setting.min()) + " to " + Numbers.brief(setting.max()) + ".";
    }
    return low
        ? " At least " + Numbers.brief(setting.min()) + "."
        : high ? " At most " + Numbers.brief(setting.max()) + "." : "";
  }
}
