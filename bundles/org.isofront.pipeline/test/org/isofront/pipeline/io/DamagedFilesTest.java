package org.isofront.pipeline.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.isofront.api.format.Folders;
import org.isofront.image.Box;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Any cut-off or altered file gives an image or a message that names it, under a small heap and
 * without hanging.
 */
class DamagedFilesTest {
  private static final int ALTERATIONS = 80;
  private static final byte[] TELLING_BYTES = {0, 1, -1, 127, -128, '9', '-', '\n'};

  @Test
  void damageEndsInAnImageOrAClearError(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--add-modules=jdk.incubator.vector",
                "-Disofront.root=" + System.getProperty("isofront.root"),
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertTrue(process.waitFor(3, TimeUnit.MINUTES), "a file hangs the reader");
      assertEquals(0, process.exitValue(), Files.readString(log));
    } finally {
      process.destroyForcibly();
    }
  }

  /** Damages every sample, and a file from every writer, in a folder. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    for (Path sample : SamplesTest.samples()) {
      Files.copy(sample, folder.resolve(sample.getFileName()));
    }
    Image image =
        Image.of(ScalarMap.of(SamplesTest.TILTED.crop(new Box(0, 0, 0, 19, 14, 1)), i -> i % 5));
    SamplesTest.FILES
        .writtenExtensions()
        .forEach(ending -> SamplesTest.FILES.write(image, folder.resolve("written" + ending)));
    for (Path file : Folders.visible(folder)) {
      if (SamplesTest.FILES.formats().isImage(file)) {
        damage(file, new Random(file.getFileName().toString().hashCode()));
      }
    }
  }

  private static void damage(Path file, Random random) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    Image sound = read(file).orElseThrow();
    for (int i = 0; i < ALTERATIONS; i++) {
      byte[] altered = whole.clone();
      for (int count = random.nextInt(1, 4); count > 0; count--) {
        altered[random.nextInt(altered.length)] =
            random.nextBoolean()
                ? (byte) random.nextInt()
                : TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
      }
      read(Files.write(file, altered)).ifPresent(_ -> readLabels(file));
      int length = random.nextInt(whole.length);
      Optional<Image> cut = read(Files.write(file, Arrays.copyOf(whole, length)));
      // Only a number in text can lose its end unnoticed.
      if (cut.isPresent() && !file.endsWith("ascii.nrrd")) {
        assertArrayEquals(
            sound.channel(0).values(), cut.get().channel(0).values(), file + " cut to " + length);
      }
    }
    Files.write(file, whole);
  }

  private static void readLabels(Path file) {
    attempt(file, SamplesTest.FILES::readLabels);
  }

  private static Optional<Image> read(Path file) {
    return attempt(file, SamplesTest.FILES::read);
  }

  private static <T> Optional<T> attempt(Path file, Function<Path, T> reading) {
    try {
      return Optional.of(reading.apply(file));
    } catch (InputException e) {
      String message = e.getMessage();
      assertTrue(
          message.startsWith(file + ": ")
              && message.contains("; ")
              && message.length() < 600
              && !message.contains("Exception"),
          message);
      return Optional.empty();
    }
  }
}
