package org.isofront.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.isofront.api.format.Folders;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Loading a generated gzipped head of 240 x 240 x 155, a generated DICOM series of 512 x 512 x 300,
 * or any scan given by {@code -p scan=PATH}.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx2g"})
public class ReadingBenchmark {
  private static final int SIDE = 512;

  private final ImageFiles files = new ImageFiles(Catalogue.fromClassPath());
  private final Random random = new Random(1);
  private Path folder;
  private Path path;

  @Param({"nifti", "dicom"})
  public String scan;

  @Setup
  public void generate() throws IOException {
    folder = Files.createTempDirectory("isofront-reading");
    path =
        switch (scan) {
          case "nifti" -> head();
          case "dicom" -> series();
          default -> Path.of(scan);
        };
  }

  private Path head() {
    Grid grid = Grid.ofPixels(240, 240, 155);
    Path file = folder.resolve("head.nii.gz");
    files.write(
        Image.of(
            ScalarMap.of(
                grid,
                i ->
                    Vec3.of(axis -> grid.coordinate(i, axis) - grid.size(axis) / 2.0).length() < 70
                        ? random.nextInt(300, 600)
                        : 0)),
        file);
    return file;
  }

  private Path series() throws IOException {
    byte[] pixels = new byte[2 * SIDE * SIDE];
    random.nextBytes(pixels);
    for (int z = 0; z < 300; z++) {
      ByteBuffer slice = ByteBuffer.allocate(pixels.length + 256).order(ByteOrder.LITTLE_ENDIAN);
      element(slice, 0x0008_0060, 2).put("CT".getBytes(StandardCharsets.US_ASCII));
      element(slice, 0x0020_0032, 8)
          .put("0\\0\\%4d".formatted(z).getBytes(StandardCharsets.US_ASCII));
      element(slice, 0x0028_0010, 2).putShort((short) SIDE);
      element(slice, 0x0028_0011, 2).putShort((short) SIDE);
      element(slice, 0x0028_0100, 2).putShort((short) Short.SIZE);
      element(slice, 0x0028_1052, 6).put("-1024 ".getBytes(StandardCharsets.US_ASCII));
      element(slice, 0x7FE0_0010, pixels.length).put(pixels);
      Files.write(folder.resolve(z + ".dcm"), Arrays.copyOf(slice.array(), slice.position()));
    }
    return folder;
  }

  private static ByteBuffer element(ByteBuffer file, int tag, int length) {
    return file.putInt(Integer.rotateLeft(tag, Short.SIZE)).putInt(length);
  }

  @Benchmark
  public Image read() {
    return files.read(path);
  }

  @TearDown
  public void delete() throws IOException {
    for (Path file : Folders.visible(folder)) {
      Files.delete(file);
    }
    Files.delete(folder);
  }
}
