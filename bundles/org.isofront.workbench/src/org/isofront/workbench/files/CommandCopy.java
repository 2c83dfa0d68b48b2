package org.isofront.workbench.files;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.Preset;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Recipe;

/**
 * Puts the command that repeats the present run on the clipboard. What exists only in the window,
 * such as strokes or an edited pipeline, is written to a new folder among the user's data.
 */
public record CommandCopy(Bench bench) {
  public void copy() {
    CaseFiles files = bench.open.get().orElseThrow().files();
    Marking marking = bench.work().orElseThrow().marking();
    Recipe recipe = bench.recipe();
    String output = Output.MASK.proposal(bench);
    bench.tasks.run(
        "Writing the command's files",
        () -> command(files, marking, recipe, output),
        command -> {
          Clipboard clipboard = new Clipboard(Display.getCurrent());
          clipboard.setContents(
              new Object[] {command}, new Transfer[] {TextTransfer.getInstance()});
          clipboard.dispose();
          bench.tell(
              "Copied: "
                  + command
                  + (marking.curves().isEmpty()
                      ? ""
                      : "\nThe command takes polygons as filled masks, so a snake may end slightly elsewhere."));
        });
  }

  private String command(CaseFiles files, Marking marking, Recipe recipe, String output) {
    Path folder = Bench.folder("commands").resolve(UUID.randomUUID().toString().substring(0, 8));
    List<Object> words =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("isofront.home"), "isofront"), "segment"));
    words.addAll(files.channels());
    ReadOptions options = files.options();
    options
        .spacing()
        .ifPresent(
            size -> words.addAll(List.of("--spacing", size.x() + "," + size.y() + "," + size.z())));
    options.series().forEach(id -> words.addAll(List.of("--series", id)));
    options
        .resampleTo()
        .ifPresent(image -> words.addAll(List.of("--resample-to", image.toAbsolutePath())));
    words.addAll(options.evenSlices() ? List.of("--even-slices") : List.of());
    words.addAll(method(recipe, folder));
    words.addAll(marks(marking, folder));
    words.addAll(List.of("-o", output.startsWith("-") ? "./" + output : output));
    return words.stream()
        .map(Object::toString)
        .map(CommandCopy::quoted)
        .collect(Collectors.joining(" "));
  }

  private List<Object> method(Recipe recipe, Path folder) {
    if (recipe.trained().isPresent()) {
      TrainedFile.write(recipe.trained().orElseThrow(), folder.resolve("trained.ifm"));
      return List.of("--trained", folder.resolve("trained.ifm"));
    }
    if (bench
        .catalogue
        .preset(recipe.name())
        .map(Preset::pipeline)
        .equals(Optional.of(recipe.pipeline()))) {
      return List.of("-p", recipe.name());
    }
    AtomicFiles.writeString(folder.resolve("pipeline.yaml"), PipelineFile.text(recipe.pipeline()));
    return List.of("-p", folder.resolve("pipeline.yaml"));
  }

  private List<Object> marks(Marking marking, Path folder) {
    List<Object> words = new ArrayList<>();
    if (!marking.seeds().isEmpty()) {
      bench.files.write(marking.labelling().map(), folder.resolve("seeds.nii.gz"));
      words.addAll(
          List.of(
              "--seeds",
              folder.resolve("seeds.nii.gz"),
              "--background",
              marking.backgroundValue()));
    }
    if (!marking.start().isEmpty()) {
      bench.files.write(marking.start().dense(), folder.resolve("start.nii.gz"));
      words.addAll(List.of("--init", folder.resolve("start.nii.gz")));
    }
    if (marking.hasRegion()) {
      words.addAll(List.of("--roi", Coordinates.text(marking.region())));
    }
    return words;
  }

  /** Returns a word as a POSIX shell, or on Windows the command prompt, takes it literally. */
  private static String quoted(String word) {
    if (word.matches("[\\w./:,+@-]+")) {
      return word;
    }
    return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }
}
