package org.isofront.pipeline.io;

import static org.isofront.pipeline.io.SamplesTest.FILES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.image.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How files make cases and data sets. */
class CasesTest {
  @TempDir Path folder;

  private void touch(String... names) {
    Stream.of(names).forEach(name -> AtomicFiles.writeString(folder.resolve(name), "x"));
  }

  private Map<String, Integer> fileCounts() {
    return Cases.in(folder, FILES).all().stream()
        .collect(Collectors.toMap(Case::name, scan -> scan.files().size()));
  }

  @Test
  void numberedFilesAreChannelsOnlyWhereTheFirstExists() {
    touch("a_0000.nii.gz", "a_0001.nii.gz", "b_0001.png", "b_0002.png");
    assertEquals(Map.of("a", 2, "b_0001", 1, "b_0002", 1), fileCounts());
  }

  @Test
  void onlyTheFormatsExtensionLeavesTheNameAndLitterIsNoCase() {
    touch(
        "scan 1.5.NII.GZ",
        "liver.seg.nrrd",
        "pair.hdr",
        "pair.img",
        "meta.mhd",
        "meta.raw",
        "series/1.dcm",
        ".DS_Store",
        "._pair.hdr",
        "Thumbs.db",
        "dataset.json",
        "__MACOSX/a.png");
    assertEquals(
        Map.of("scan 1.5", 1, "liver", 1, "pair", 1, "meta", 1, "series", 1), fileCounts());
  }

  @Test
  void anAmbiguousCaseFailsAlone() {
    touch("gap_0000.png", "gap_0002.png", "good.png", "twice.jpg", "twice.png");
    List<Case> cases = Cases.in(folder, FILES).all();
    assertThrows(InputException.class, cases.get(0)::channels);
    assertEquals(List.of(folder.resolve("good.png")), cases.get(1).channels());
    assertThrows(InputException.class, cases.get(2)::channels);
  }

  @Test
  void picturesGetPngMasksAndAllElseNifti() {
    touch("a.JPG", "b.tif", "c/1.png");
    assertEquals(
        List.of("a.png", "b.nii.gz", "c.nii.gz"),
        Cases.in(folder, FILES).all().stream().map(FILES::maskName).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Tr"})
  void aDataSetPairsCasesWithLabelsByNameAndNamesOneWithout(String suffix) {
    touch("images" + suffix + "/a_0000.nii.gz", "labels" + suffix + "/a.seg.nrrd");
    assertEquals(
        folder.resolve("labels" + suffix + "/a.seg.nrrd"),
        Dataset.at(folder, FILES).entries().getFirst().labels());
    touch("images" + suffix + "/b.png");
    assertTrue(
        assertThrows(InputException.class, () -> Dataset.at(folder, FILES))
            .getMessage()
            .contains("no file for the case b"));
  }
}
