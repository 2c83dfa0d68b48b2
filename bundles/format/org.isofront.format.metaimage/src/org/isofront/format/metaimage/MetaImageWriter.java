package org.isofront.format.metaimage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.formats.Compression;
import org.isofront.formats.Geometry;
import org.isofront.formats.Layout;
import org.isofront.formats.Names;
import org.isofront.formats.SampleType;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/** Writes compressed MetaImage: .mha with its data, .mhd with a .zraw beside it. */
final class MetaImageWriter {
  private MetaImageWriter() {}

  static void write(Image image, Path file) throws IOException {
    Grid grid = image.grid();
    SampleType type = SampleType.holding(image);
    Path data = Names.withExtension(file, ".zraw");
    try (OutputStream out =
        Compression.ZLIB.pack(new BufferedOutputStream(Files.newOutputStream(data)))) {
      Layout.interleaved(type, image).write(image, out);
    }
    boolean local = Names.endsWith(file, ".mha");
    int dimensions = Geometry.isPlanar(grid) ? 2 : 3;
    Files.writeString(
        file,
        "ObjectType = Image\nNDims = "
            + dimensions
            + "\nBinaryData = True\nBinaryDataByteOrderMSB = False\nCompressedData = True\nCompressedDataSize = "
            + Files.size(data)
            + (grid.unit() == Unit.PIXEL ? "" : geometry(grid, dimensions))
            + "\nDimSize = "
            + text(Vec3.of(grid::size), dimensions)
            + "\nElementNumberOfChannels = "
            + image.channelCount()
            + "\nElementType = "
            + type.nameIn(MetaImageReader.TYPES)
            + "\nElementDataFile = "
            + (local ? "LOCAL" : data.getFileName())
            + "\n");
    if (local) {
      try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
        Files.copy(data, out);
      }
      Files.delete(data);
    }
  }

  private static String geometry(Grid grid, int dimensions) {
    return "\nTransformMatrix = "
        + IntStream.range(0, dimensions)
            .mapToObj(axis -> text(grid.direction().column(axis), dimensions))
            .collect(Collectors.joining(" "))
        + "\nOffset = "
        + text(grid.origin(), dimensions)
        + "\nElementSpacing = "
        + text(grid.spacing(), dimensions);
  }

  private static String text(Vec3 vector, int dimensions) {
    return Words.join(" ", IntStream.range(0, dimensions).mapToDouble(vector::get).toArray());
  }
}
