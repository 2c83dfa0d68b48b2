package org.isofront.format.metaimage;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Limits;
import org.isofront.formats.Compression;
import org.isofront.formats.Detached;
import org.isofront.formats.Encoding;
import org.isofront.formats.Geometry;
import org.isofront.formats.Layout;
import org.isofront.formats.Payload;
import org.isofront.formats.SampleType;
import org.isofront.formats.TextSamples;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;

/** Reads the voxels that a header describes. Dimensions beyond the third become channels. */
final class MetaImageReader {
  static final Map<SampleType, List<String>> TYPES =
      Map.of(
          SampleType.INT8,
          List.of("MET_CHAR"),
          SampleType.UINT8,
          List.of("MET_UCHAR"),
          SampleType.INT16,
          List.of("MET_SHORT"),
          SampleType.UINT16,
          List.of("MET_USHORT"),
          SampleType.INT32,
          List.of("MET_INT", "MET_LONG"),
          SampleType.UINT32,
          List.of("MET_UINT", "MET_ULONG"),
          SampleType.INT64,
          List.of("MET_LONG_LONG"),
          SampleType.UINT64,
          List.of("MET_ULONG_LONG"),
          SampleType.FLOAT32,
          List.of("MET_FLOAT"),
          SampleType.FLOAT64,
          List.of("MET_DOUBLE"));

  private static final int MAX_DIMENSIONS = 10;

  private MetaImageReader() {}

  static Image read(Path file) throws IOException {
    Header header = Header.read(file);
    long[] sizes = sizes(header);
    long components = Words.whole(header.find("ElementNumberOfChannels").orElse("1"));
    double volumes =
        Arrays.stream(sizes)
            .skip(3)
            .mapToDouble(size -> Math.max(0, size))
            .reduce(1, (a, b) -> a * b);
    long[] extents = LongStream.concat(Arrays.stream(sizes), LongStream.of(1, 1)).toArray();
    Grid grid =
        place(
            header,
            sizes.length,
            Limits.check(extents[0], extents[1], extents[2], (long) (volumes * components)));
    if (components > 1 && volumes > 1) {
      throw Limits.unsupported("a series of volumes with several channels each");
    }
    boolean text = !header.flag("BinaryData").orElse(true);
    SampleType type =
        text
            ? SampleType.FLOAT32
            : SampleType.named(
                TYPES,
                header.require("ElementType").toUpperCase(Locale.ROOT).replace("_ARRAY", ""));
    boolean big =
        text || header.flag("BinaryDataByteOrderMSB", "ElementByteOrderMSB").orElse(false);
    Layout layout =
        new Layout(
            type,
            big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
            grid.voxelCount(),
            (int) (volumes * components),
            components > 1 ? 1 : grid.voxelCount());
    float[][] channels = payload(file, header, text, layout.bytes()).read(layout);
    return components == 3 && type == SampleType.UINT8
        ? Colours.picture(grid, channels)
        : Layout.numbered(grid, channels);
  }

  private static long[] sizes(Header header) {
    long dimensions = Words.whole(header.require("NDims"));
    long[] sizes = Words.of(header.require("DimSize")).stream().mapToLong(Words::whole).toArray();
    if (dimensions < 1 || dimensions > MAX_DIMENSIONS || sizes.length != dimensions) {
      throw Limits.damaged("it has " + sizes.length + " sizes for " + dimensions + " dimensions");
    }
    return sizes;
  }

  /**
   * The matrix lists one axis after another. AnatomicalOrientation only repeats it, and ITK ignores
   * it too.
   */
  private static Grid place(Header header, int dimensions, Grid size) {
    Optional<double[]> spacing = header.numbers(dimensions, "ElementSpacing", "ElementSize");
    Optional<double[]> origin = header.numbers(dimensions, "Offset", "Position", "Origin");
    Optional<double[]> matrix =
        header.numbers(dimensions * dimensions, "TransformMatrix", "Rotation", "Orientation");
    if (spacing.isEmpty() && origin.isEmpty() && matrix.isEmpty()) {
      return size;
    }
    Vec3 steps = vector(spacing, 0, dimensions, Vec3.ONES);
    Mat3 axes =
        Mat3.ofColumns(axis ->
            vector(
                    matrix.filter(_ -> axis < dimensions),
                    axis * dimensions,
                    dimensions,
                    Mat3.IDENTITY.column(axis))
                .times(steps.get(axis)));
    return Geometry.place(
        size,
        Vec3.of(axis -> Math.abs(steps.get(axis))),
        axes,
        vector(origin, 0, dimensions, Vec3.ZERO));
  }

  private static Vec3 vector(
      Optional<double[]> numbers, int first, int dimensions, Vec3 otherwise) {
    return Vec3.of(axis ->
        numbers.isPresent() && axis < dimensions
            ? numbers.get()[first + axis]
            : otherwise.get(axis));
  }

  /** A HeaderSize of -1 puts the data at the end of their file. */
  private static Payload payload(Path file, Header header, boolean text, long bytes)
      throws IOException {
    String name = header.require(Header.DATA_FILE);
    boolean local = name.equalsIgnoreCase("LOCAL");
    List<Path> files = local ? List.of(file) : Detached.files(file, name, header.listed());
    long skip = Words.whole(header.find("HeaderSize").orElse("0"));
    List<Payload.Part> parts = new ArrayList<>();
    for (Path data : files) {
      parts.add(
          new Payload.Part(
              data,
              Math.max(
                  local ? header.end() : 0,
                  skip == -1 ? Files.size(data) - bytes / files.size() : skip),
              0));
    }
    Encoding binary =
        header.flag("CompressedData").orElse(false) ? Compression.ZLIB : Compression.NONE;
    return new Payload(text ? TextSamples.DECIMAL : binary, parts);
  }
}
