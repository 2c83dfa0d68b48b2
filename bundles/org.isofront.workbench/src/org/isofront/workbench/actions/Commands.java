package org.isofront.workbench.actions;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.isofront.api.format.Colours;
import org.isofront.image.Image;
import org.isofront.pipeline.PipelineFile;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Pen;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Frame;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.widgets.Dialogs;

/** The actions that take more than a line. */
record Commands(Bench bench) {
  /** Undoes or redoes, and reruns if every stroke does. */
  void travel(UnaryOperator<Work> step) {
    bench.change(step);
    bench.runs.afterStroke();
  }

  void widen(int direction) {
    bench.pen.width.update(
        width -> Math.clamp(width + direction * Math.max(1, width / 5), 1, Pen.WIDEST));
  }

  void nextChannel() {
    Image image = bench.open.get().orElseThrow().image();
    bench.look.channel.update(channel ->
        channel + 1 < image.channelCount()
            ? channel + 1
            : Colours.isColour(image) ? Look.COLOUR : 0);
  }

  void turnCase(int by) {
    List<CaseFiles> cases = bench.study.get().cases().stream().map(StudyCase::files).toList();
    bench
        .cases
        .current()
        .ifPresent(current ->
            bench.cases.show(cases.get(Math.floorMod(cases.indexOf(current) + by, cases.size()))));
  }

  void removeCase() {
    CaseFiles files = bench.open.get().orElseThrow().files();
    boolean blank = bench.work().filter(Work::isBlank).isPresent();
    if (blank
        || Dialogs.ask(
                "Remove "
                    + files.name()
                    + " from the study, with its marks and results? Its files stay.",
                "Remove",
                "Cancel")
            == 0) {
      bench.cases.remove(files);
    }
  }

  /** Shows the latest results side by side, or goes back to the last of those that are. */
  void compare() {
    List<Finding> all = bench.work().orElseThrow().findings();
    List<Finding> shown = bench.shown();
    bench.pick(
        shown.size() > 1
            ? List.of(shown.getLast())
            : all.subList(Math.max(0, all.size() - Work.MOST_PICKED), all.size()));
  }

  void startFromResult() {
    Frame frame = bench.shown().getFirst().frame();
    bench.mark(old -> old.withStart(frame.labels(), frame.curves()));
  }

  void restorePipeline() {
    Finding finding = bench.shown().getFirst();
    bench.use(
        new Recipe(
                finding.name(),
                PipelineFile.parse(finding.provenance().orElseThrow().pipeline(), finding.name()))
            .with(bench.recipe().training()));
  }

  void removeResults() {
    List<Finding> shown = bench.shown();
    if (Dialogs.ask(
            "Remove "
                + shown.stream()
                    .map(found -> found.id() + " (" + found.title() + ")")
                    .collect(Collectors.joining(", "))
                + "?",
            "Remove",
            "Cancel")
        == 0) {
      shown.forEach(finding -> bench.change(work -> work.without(finding)));
      bench.pick(bench.work().orElseThrow().findings().reversed().stream().limit(1).toList());
    }
  }

  void forgetTraining() {
    if (Dialogs.ask(
            "Forget what the pipeline has learned? It then learns from the seeds again.",
            "Forget",
            "Cancel")
        == 0) {
      bench.use(bench.recipe().with(Optional.empty()));
    }
  }
}
