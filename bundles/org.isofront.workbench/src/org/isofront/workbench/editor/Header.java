package org.isofront.workbench.editor;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.isofront.pipeline.Preset;
import org.isofront.pipeline.run.Target;
import org.isofront.workbench.actions.Operations;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Installed;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Widgets;

/** The row above the cards: the preset, the round, the training, and the pipeline's files. */
final class Header {
  private Header() {}

  static void build(Composite parent, Editing editing) {
    Bench bench = editing.bench;
    Composite row = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().numColumns(5).margins(8, 4).spacing(8, 0).applyTo(row);
    Widgets.label(row, "Preset", "muted");
    presets(row, bench);
    rounds(row, editing);
    Label note = Widgets.wide(Widgets.label(row, "", "muted"));
    note.addListener(SWT.Resize, _ -> bench.changes.signal());
    bench.watch(
        note,
        () -> Map.entry(note(bench.recipe(), bench.installed.get()), note.getSize().x),
        shown -> {
          GC gc = new GC(note);
          note.setText(Widgets.literal(Paint.fitted(gc, shown.getKey(), shown.getValue())));
          gc.dispose();
          note.setToolTipText(Widgets.literal(shown.getKey()));
        });
    ToolBarManager files = new ToolBarManager(SWT.FLAT);
    Operations.get().forPipeline().forEach(files::add);
    files.createControl(row);
  }

  private static void presets(Composite row, Bench bench) {
    Combo presets = new Combo(row, SWT.READ_ONLY);
    presets.setToolTipText("A ready pipeline to start from");
    GridDataFactory.swtDefaults().hint(190, SWT.DEFAULT).applyTo(presets);
    presets.addListener(
        SWT.Selection,
        _ ->
            bench
                .catalogue
                .preset(presets.getText())
                .ifPresent(preset ->
                    bench.attempt(
                        "Reading the preset",
                        () ->
                            bench.use(
                                new Recipe(preset.id(), preset.pipeline())
                                    .with(bench.recipe().training())))));
    bench.watch(
        presets,
        () -> List.of(bench.installed.get().presets(), label(bench.recipe())),
        _ -> {
          List<String> names =
              bench.installed.get().presets().stream().map(Preset::id).distinct().toList();
          String own = label(bench.recipe());
          presets.setItems(
              Stream.concat(Stream.of(own).filter(_ -> !names.contains(own)), names.stream())
                  .toArray(String[]::new));
          presets.select(presets.indexOf(own));
        });
  }

  private static String label(Recipe recipe) {
    return recipe.name() + (recipe.pipeline().equals(recipe.origin()) ? "" : " (edited)");
  }

  private static void rounds(Composite row, Editing editing) {
    ToolBar bar = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
    editing.bench.watch(
        bar,
        () -> editing.pipeline().rounds().size(),
        count -> {
          Stream.of(bar.getItems()).forEach(ToolItem::dispose);
          IntStream.range(0, count)
              .filter(_ -> count > 1)
              .forEach(number -> {
                ToolItem item = new ToolItem(bar, SWT.RADIO);
                item.setText((number == 0 ? "Round " : "") + (number + 1));
                item.addListener(
                    SWT.Selection,
                    _ -> editing.showRound(item.getSelection() ? number : editing.roundNumber()));
                editing.bench.watch(
                    item, () -> editing.roundNumber() == number, item::setSelection);
              });
          Widgets.item(
                  bar,
                  "plus",
                  "",
                  "Add a round, which sees the result of the one before",
                  editing::addRound)
              .setEnabled(count < 20);
          Widgets.item(bar, "minus", "", "Remove this round", editing::removeRound)
              .setEnabled(count > 1);
          bar.requestLayout();
        });
  }

  private static String note(Recipe recipe, Installed installed) {
    if (recipe.training().isEmpty()) {
      return installed.presets().stream()
          .filter(preset -> preset.id().equals(recipe.name()))
          .findFirst()
          .map(Preset::summary)
          .orElse("");
    }
    return recipe
        .trained()
        .map(trained ->
            "Trained for "
                + trained.targets().stream()
                    .map(Target::name)
                    .collect(
                        Collectors.joining(
                            ", ",
                            trained.targets().size() > 1 ? "the objects " : "the object ",
                            "")))
        .orElse("The training does not fit these stages, and is not used");
  }
}
