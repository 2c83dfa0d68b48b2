package org.isofront.extensions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/bundles.md, run as it says there. */
class PlainJavaTest {
  private static final Path ROOT = Path.of(System.getProperty("isofront.root"));
  private static final Path EXAMPLE = ROOT.resolve("examples/plain-java/Segment.java");

  @Test
  void theExampleFindsADiscWithoutOsgi(@TempDir Path folder) throws Exception {
    Phantom disc = Phantom.ball(Grid.ofPixels(64, 64, 1), new Vec3(32, 32, 0), 20);
    ImageFiles files = new ImageFiles(Catalogue.fromClassPath());
    files.write(Image.of(disc.intensity()), folder.resolve("image.nii.gz"));
    files.write(LabelMap.of(disc.grown(-8), 1), folder.resolve("first.nii.gz"));
    Process java =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("isofront.product") + "/plugins/*",
                EXAMPLE.toString(),
                "image.nii.gz",
                "first.nii.gz",
                "mask.nii.gz")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, java.waitFor(), output);
    assertTrue(
        files.readLabels(folder.resolve("mask.nii.gz")).mask(label -> label == 1).dice(disc.truth())
            > 0.98);
  }

  @Test
  void theManualShowsTheExampleAsItIs() throws IOException {
    String source = Files.readString(EXAMPLE);
    assertTrue(
        Files.readString(ROOT.resolve("docs/bundles.md"))
            .contains(source.substring(source.indexOf("void main"))));
  }
}
