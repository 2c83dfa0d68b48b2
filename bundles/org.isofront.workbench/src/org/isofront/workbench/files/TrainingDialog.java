package org.isofront.workbench.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.isofront.pipeline.io.Dataset;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/** Asks for a data set, its objects and the pipeline to train. */
final class TrainingDialog extends MessageDialog {
  private static final String DATA_SET =
      "a folder with images and labels, or with imagesTr and labelsTr.";

  private final Training training;
  private Supplier<Path> chosen = () -> Path.of("");
  private Runnable start = () -> {};

  TrainingDialog(Training training) {
    super(
        Dialogs.shell(),
        "Train from a Data Set",
        null,
        "A data set is " + DATA_SET,
        NONE,
        0,
        "Train",
        "Cancel");
    this.training = training;
  }

  @Override
  protected Control createCustomArea(Composite parent) {
    Bench bench = training.bench();
    Composite form = Widgets.grid(parent, 3);
    GridDataFactory.fillDefaults().grab(true, false).hint(560, SWT.DEFAULT).applyTo(form);
    Widgets.label(form, "Data set", "");
    Text folder = Widgets.wide(new Text(form, SWT.BORDER));
    bench
        .cases
        .current()
        .flatMap(CaseFiles::truth)
        .map(truth -> truth.resolveSibling("").resolveSibling(""))
        .filter(Dataset::isAt)
        .ifPresent(own -> folder.setText(own.toString()));
    Widgets.button(
        form,
        SWT.PUSH,
        "Browse…",
        _ ->
            Dialogs.folder("Choose a Data Set").ifPresent(path -> folder.setText(path.toString())));
    Widgets.label(form, "Objects", "");
    Text objects = Widgets.span(Widgets.wide(new Text(form, SWT.BORDER)), 2);
    objects.setMessage("each label; or for example: any   or: 3, core=1+4");
    objects.setText(bench.study.get().truthObject());
    Widgets.label(form, "Pipeline", "");
    List<Recipe> recipes = recipes(bench);
    Combo pipeline = Widgets.span(Widgets.wide(new Combo(form, SWT.READ_ONLY)), 2);
    recipes.forEach(recipe -> pipeline.add(recipe.title()));
    pipeline.select(0);
    new Label(form, SWT.NONE);
    Button holdOut = Widgets.span(Widgets.wide(new Button(form, SWT.CHECK)), 2);
    holdOut.setText("Leave out the open case, so that its scores are fair");
    holdOut.setSelection(true);
    chosen = () -> Path.of(folder.getText().strip());
    start =
        () ->
            training.fromDataset(
                recipes.get(pipeline.getSelectionIndex()),
                chosen.get(),
                Stream.of(objects.getText().split(",")).filter(spec -> !spec.isBlank()).toList(),
                holdOut.getSelection());
    return form;
  }

  /** The preset for training comes first while the editor holds the untouched one for seeds. */
  private static List<Recipe> recipes(Bench bench) {
    Recipe own = bench.recipe();
    Stream<Recipe> preset =
        bench
            .catalogue
            .preset(Recipe.TRAINED)
            .map(found -> new Recipe(found.id(), found.pipeline()))
            .filter(other -> !other.pipeline().equals(own.pipeline()))
            .stream();
    return (own.title().equals(Recipe.SEEDED)
            ? Stream.concat(preset, Stream.of(own))
            : Stream.concat(Stream.of(own), preset))
        .toList();
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == 0 && !Dataset.isAt(chosen.get())) {
      messageLabel.setText("That is not a data set. Choose " + DATA_SET);
      getShell().pack();
      return;
    }
    if (button == 0) {
      start.run();
    }
    super.buttonPressed(button);
  }
}
