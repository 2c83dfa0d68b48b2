package org.isofront.format.nrrd;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.formats.Compression;
import org.isofront.formats.Geometry;
import org.isofront.formats.Layout;
import org.isofront.formats.Names;
import org.isofront.formats.SampleType;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Unit;

/** Writes gzipped NRRD, attached or detached, with channels on the first axis as ITK has them. */
final class NrrdWriter {
  private NrrdWriter() {}

  /**
   * Writes an image with further lines of header. 3D Slicer wants even a single slice of segments
   * placed in three dimensions.
   */
  static void write(Image image, String segments, Path file) throws IOException {
    SampleType type = SampleType.holding(image);
    boolean detached = Names.endsWith(file, ".nhdr");
    Path data = detached ? Names.withExtension(file, ".raw.gz") : file;
    String header =
        header(image, type, !segments.isEmpty())
            + segments
            + (detached ? "data file: " + data.getFileName() + "\n" : "\n");
    Files.writeString(file, header);
    try (OutputStream out =
        Compression.GZIP.pack(
            Files.newOutputStream(data, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
      Layout.interleaved(type, image).write(image, out);
    }
  }

  private static String header(Image image, SampleType type, boolean segmentation) {
    Grid grid = image.grid();
    int dimensions = Geometry.isPlanar(grid) && !segmentation ? 2 : 3;
    List<String> sizes =
        new ArrayList<>(
            IntStream.range(0, dimensions)
                .mapToObj(axis -> String.valueOf(grid.size(axis)))
                .toList());
    List<String> kinds = new ArrayList<>(Collections.nCopies(dimensions, "domain"));
    if (image.channelCount() > 1) {
      sizes.addFirst(String.valueOf(image.channelCount()));
      kinds.addFirst(channelKind(image));
    }
    return "NRRD0004\ntype: "
        + type.nameIn(NrrdReader.TYPES)
        + "\ndimension: "
        + sizes.size()
        + "\nsizes: "
        + String.join(" ", sizes)
        + "\nkinds: "
        + String.join(" ", kinds)
        + "\nendian: little\nencoding: gzip\n"
        + (grid.unit() == Unit.PIXEL && !segmentation
            ? ""
            : Space.fields(grid, dimensions, image.channelCount() > 1));
  }

  private static String channelKind(Image image) {
    return Colours.isColour(image)
        ? (image.channelCount() == 3 ? "RGB-color" : "RGBA-color")
        : "list";
  }
}
