package org.isofront.workbench.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.study.StudyFile;
import org.isofront.workbench.widgets.Dialogs;

/** Saves, opens and closes the study. Nothing unsaved is given up without asking. */
public record Studies(Bench bench) {
  public void open(Path file) {
    bench.tasks.run(
        "Opening the study",
        new StudyFile(file)::read,
        saved -> {
          if (mayClose()) {
            bench.cases.replace(saved.study());
            bench.studyFile.set(Optional.of(file));
            Recent.add(List.of(file));
            saved.open().ifPresent(bench.cases::show);
          }
        });
  }

  public void close() {
    if (mayClose()) {
      bench.cases.replace(new Study(Recipe.first(bench.catalogue)));
      bench.studyFile.set(Optional.empty());
    }
  }

  public void save() {
    bench.studyFile.get().or(this::choose).ifPresent(this::save);
  }

  public void saveAs() {
    choose().ifPresent(this::save);
  }

  public void save(Path file) {
    StudyFile.Saved saved = new StudyFile.Saved(bench.study.get(), bench.cases.current());
    bench.tasks.run(
        "Saving the study",
        () -> {
          new StudyFile(Saving.unlessInput(saved.study(), file)).write(saved);
          return file;
        },
        _ -> {
          bench.studyFile.set(Optional.of(file));
          bench.unsaved.update(unsaved -> unsaved && bench.study.get() != saved.study());
          Recent.add(List.of(file));
          bench.runs.say("Saved " + file);
        });
  }

  /** Asks what is to become of unsaved work, and returns whether the study may now go. */
  public boolean mayClose() {
    if (!bench.unsaved.get()) {
      return true;
    }
    int answer =
        Dialogs.ask(
            "The study has marks, results or a pipeline that are not saved.",
            "Save",
            "Discard",
            "Cancel");
    if (answer == 0) {
      save();
      bench.tasks.await("Saving");
      return !bench.unsaved.get();
    }
    return answer == 1;
  }

  private Optional<Path> choose() {
    return Dialogs.save(
        "Save the Study",
        bench
            .studyFile
            .get()
            .orElse(
                Path.of(
                    bench.cases.current().map(CaseFiles::name).orElse("study")
                        + StudyFile.ENDING)));
  }
}
