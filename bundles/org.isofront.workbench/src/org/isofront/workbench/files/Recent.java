package org.isofront.workbench.files;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.ui.PlatformUI;

/** What was opened lately. Each item is the paths that were opened together. */
public final class Recent {
  private static final String PREFERENCE = "isofront.recent";
  private static final int KEPT = 10;

  private Recent() {}

  /** Returns the items, the latest first. */
  public static List<List<Path>> list() {
    return stored()
        .map(line -> Stream.of(line.split(" ")).map(URI::create).map(Path::of).toList())
        .toList();
  }

  /** Returns an item's name with the two folders above it. */
  public static String title(List<Path> paths) {
    Path first = paths.getFirst();
    int names = first.getNameCount();
    return (names > 3 ? "…" + File.separator + first.subpath(names - 3, names) : first)
        + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
  }

  static void add(List<Path> paths) {
    String line =
        paths.stream()
            .map(path -> path.toAbsolutePath().normalize().toUri().toString())
            .collect(Collectors.joining(" "));
    PlatformUI.getPreferenceStore()
        .setValue(
            PREFERENCE,
            Stream.concat(Stream.of(line), stored())
                .distinct()
                .limit(KEPT)
                .collect(Collectors.joining("\n")));
  }

  private static Stream<String> stored() {
    return PlatformUI.getPreferenceStore().getString(PREFERENCE).lines();
  }
}
