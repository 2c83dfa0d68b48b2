package org.isofront.workbench.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.image.Box;
import org.isofront.image.InputException;
import org.isofront.image.Vec3;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Given;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.study.Work;

/** Brings cases into the study and onto the screen. Files are read in the background. */
public final class CaseLoader {
  private final Bench bench;
  private Optional<CaseFiles> wanted = Optional.empty();

  private record Loaded(OpenCase open, Work work, List<Finding> masks) {}

  CaseLoader(Bench bench) {
    this.bench = bench;
  }

  /** Returns the case that is open, or that is about to be. */
  public Optional<CaseFiles> current() {
    return wanted;
  }

  /** Adds cases to the study, and shows the first with masks from files, by their names. */
  public void add(List<StudyCase> cases, Map<String, Path> masks) {
    if (cases.size() > 1) {
      bench.study.update(study -> study.adding(cases));
    }
    load(bench.study.get().find(cases.getFirst().files()).orElse(cases.getFirst()), masks);
  }

  public void show(CaseFiles files) {
    show(files, Map.of());
  }

  /**
   * Shows a case, which joins the study if it is new.
   *
   * @param masks files by the names under which they join its results; up to four are shown side by
   *     side
   */
  public void show(CaseFiles files, Map<String, Path> masks) {
    add(List.of(new StudyCase(files, Given.NOTHING)), masks);
  }

  /** Gives the open case a truth, and keeps its work. */
  public void setTruth(Path labels) {
    CaseFiles old = bench.open.get().orElseThrow().files();
    CaseFiles files = old.withTruth(labels);
    bench.tasks.run(
        "Reading the truth",
        () -> OpenCase.read(files, bench.files),
        open -> {
          if (bench.study.get().find(files).isEmpty()) {
            bench.study.update(study ->
                study.changing(old, known -> new StudyCase(files, known.given(), known.work())));
          }
          wanted = Optional.of(files);
          bench.open.set(Optional.of(open));
        });
  }

  /** Takes a case out of the study, with its work. */
  public void remove(CaseFiles files) {
    bench.study.update(study -> study.without(files));
    if (wanted.equals(Optional.of(files))) {
      close();
      bench.study.get().cases().stream().findFirst().ifPresent(next -> show(next.files()));
    }
  }

  /** Puts another study in place of the present one. */
  public void replace(Study study) {
    bench.runs.cancel();
    close();
    bench.study.set(study);
    bench.unsaved.set(false);
    bench.notice.set(Optional.empty());
  }

  private void close() {
    wanted = Optional.empty();
    bench.open.set(Optional.empty());
    bench.runs.forget();
  }

  /** A failure leaves the earlier case on the screen, and the study as it was. */
  private void load(StudyCase known, Map<String, Path> masks) {
    CaseFiles files = known.files();
    Optional<OpenCase> present = bench.open.get().filter(open -> open.files().equals(files));
    wanted = Optional.of(files);
    bench.open.get().ifPresent(_ -> bench.notice.set(Optional.empty()));
    bench.tasks.run(
        "Opening " + files.name(),
        () -> read(known, present, masks),
        loaded -> {
          if (wanted.equals(Optional.of(files))) {
            present(known, loaded);
          }
        },
        () -> {
          wanted =
              wanted.equals(Optional.of(files)) ? bench.open.get().map(OpenCase::files) : wanted;
          bench.notice.update(shown ->
              shown.map(failure ->
                  new Notice(failure.text(), failure.problem(), remedy(known, failure.text()))));
        });
  }

  /** Offers to read a case in the way that its refusal proposes. */
  private Optional<Notice.Remedy> remedy(StudyCase known, String refusal) {
    ReadOptions options = known.files().options();
    if (refusal.contains("even slices") && !options.evenSlices()) {
      return Optional.of(
          new Notice.Remedy("Even Out the Slices", () -> reread(known, options.withEvenSlices())));
    }
    return Optional.of(
            new Notice.Remedy(
                "Resample onto the First",
                () -> reread(known, options.withResampleTo(known.files().channels().getFirst()))))
        .filter(_ ->
            refusal.contains("resample one onto")
                && known.files().channels().size() > 1
                && options.resampleTo().isEmpty());
  }

  /** Opens a case with other options. Work that was done on it stays with the earlier reading. */
  public void reread(StudyCase known, ReadOptions options) {
    CaseFiles old = known.files();
    boolean blank = known.work().map(Work::isBlank).orElse(true);
    CaseFiles files =
        new CaseFiles(
            old.name() + (blank ? "" : " (read again)"), old.channels(), options, old.truth());
    StudyCase fresh = new StudyCase(files, known.given());
    if (blank && bench.study.get().find(files).isEmpty()) {
      close();
      bench.study.update(study -> study.changing(old, _ -> fresh));
    }
    add(List.of(fresh), Map.of());
  }

  private Loaded read(StudyCase known, Optional<OpenCase> present, Map<String, Path> masks) {
    CaseFiles files = known.files();
    OpenCase open = present.orElseGet(() -> OpenCase.read(files, bench.files));
    Work work =
        known
            .work()
            .orElseGet(
                () -> Work.of(known.given().read(bench.files, open.image(), files.options())));
    work.marking()
        .grid()
        .differenceFrom(open.grid())
        .ifPresent(difference -> {
          throw new InputException(
              files.channels().getFirst()
                  + " has changed since it was drawn on: "
                  + difference
                  + "; put the earlier file back");
        });
    return new Loaded(
        open,
        work,
        Stream.concat(
                known.given().masks().stream()
                    .map(file -> Map.entry(file.getFileName().toString(), file)),
                masks.entrySet().stream())
            .map(mask ->
                Finding.of(
                    mask.getKey(),
                    SparseLabels.of(
                        bench.files.readLabels(mask.getValue(), open.grid(), files.options()))))
            .toList());
  }

  private void present(StudyCase known, Loaded loaded) {
    CaseFiles files = known.files();
    bench.study.update(study ->
        study
            .adding(List.of(known))
            .changing(
                files,
                now -> now.with(withMasks(now.work().orElse(loaded.work()), loaded.masks()))));
    if (!bench.open.get().equals(Optional.of(loaded.open()))) {
      bench.runs.forget();
      bench.pen.object.set(1);
      bench.open.set(Optional.of(loaded.open()));
      bench.look.reset(loaded.open(), focus(loaded.open(), bench.work().orElseThrow()));
    }
    bench.followObjects();
  }

  /** A mask that is among the results already is shown, not added again. */
  private static Work withMasks(Work before, List<Finding> masks) {
    Work work = before;
    List<Finding> shown = new ArrayList<>();
    for (Finding mask : masks) {
      Optional<Finding> same =
          work.originals().stream()
              .filter(found ->
                  found.name().equals(mask.name())
                      && Arrays.equals(found.labels().packed(), mask.labels().packed()))
              .findFirst();
      work = same.isPresent() ? work : work.with(mask);
      shown.add(same.orElse(work.originals().getLast()));
    }
    return masks.isEmpty() ? work : work.picking(shown);
  }

  /** Returns a voxel amid whatever there is to see. */
  private static Vec3 focus(OpenCase open, Work work) {
    Box box =
        Stream.of(
                work.shown().stream().map(Finding::labels),
                Stream.of(work.marking().seeds(), work.marking().start()),
                open.truth().stream())
            .flatMap(labels -> labels)
            .filter(labels -> !labels.isEmpty())
            .findFirst()
            .map(SparseLabels::bounds)
            .orElse(open.grid().bounds());
    return Vec3.of(axis -> box.start(axis) + box.size(axis) / 2);
  }
}
