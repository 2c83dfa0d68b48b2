package org.isofront.workbench.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.format.Series;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.workbench.study.CaseFiles;

/** Finds out, off the UI thread, which cases some paths stand for. */
final class Finder {
  private Finder() {}

  /** What paths turned out to be. */
  sealed interface Found {}

  /** Cases that are ready to open. */
  record Ready(List<CaseFiles> cases) implements Found {}

  /** A folder with several series, of which the user must choose. */
  record SeveralSeries(CaseFiles folder, List<Series> series) implements Found {}

  /** A folder of 2D images, which may be the slices of one volume or cases of their own. */
  record Flat(CaseFiles volume, List<CaseFiles> cases) implements Found {}

  static Found find(List<Path> paths, ImageFiles files, ReadOptions options) {
    Path first = paths.getFirst();
    CaseFiles whole = new CaseFiles(Cases.of(paths, files), options);
    if (paths.size() > 1 || !Files.isDirectory(first) || !options.series().isEmpty()) {
      return new Ready(List.of(whole));
    }
    if (Dataset.isAt(first)) {
      return new Ready(dataset(first, files, options));
    }
    List<Series> series = files.series(first);
    if (!series.isEmpty()) {
      return series.size() == 1 ? new Ready(List.of(whole)) : new SeveralSeries(whole, series);
    }
    List<CaseFiles> cases = each(first, files, options);
    return cases.size() > 1 && isFlat(cases.getFirst(), files)
        ? new Flat(whole, cases)
        : new Ready(cases);
  }

  static List<CaseFiles> dataset(Path folder, ImageFiles files, ReadOptions options) {
    return Dataset.at(folder, files).entries().stream()
        .map(entry -> new CaseFiles(entry.scan(), options).withTruth(entry.labels()))
        .toList();
  }

  static List<CaseFiles> each(Path folder, ImageFiles files, ReadOptions options) {
    return Cases.in(folder, files).all().stream()
        .map(scan -> new CaseFiles(scan, options))
        .toList();
  }

  private static boolean isFlat(CaseFiles scan, ImageFiles files) {
    return scan.channels().size() == 1 && files.read(scan.channels().getFirst()).grid().nz() == 1;
  }
}
