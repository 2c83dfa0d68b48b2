package org.isofront.format.nrrd;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Limits;
import org.isofront.formats.Compression;
import org.isofront.formats.Detached;
import org.isofront.formats.Encoding;
import org.isofront.formats.HeaderLines;
import org.isofront.formats.Layout;
import org.isofront.formats.Payload;
import org.isofront.formats.SampleType;
import org.isofront.formats.TextSamples;
import org.isofront.formats.Words;
import org.isofront.image.Grid;
import org.isofront.image.Image;

/** Reads the voxels that a header describes. */
final class NrrdReader {
  /** The first name of each type is the one written. */
  static final Map<SampleType, List<String>> TYPES =
      Map.of(
          SampleType.INT8, List.of("int8", "int8_t", "signed char"),
          SampleType.UINT8, List.of("uint8", "uint8_t", "uchar", "unsigned char"),
          SampleType.INT16,
              List.of("int16", "int16_t", "short", "short int", "signed short", "signed short int"),
          SampleType.UINT16,
              List.of("uint16", "uint16_t", "ushort", "unsigned short", "unsigned short int"),
          SampleType.INT32, List.of("int32", "int32_t", "int", "signed int"),
          SampleType.UINT32, List.of("uint32", "uint32_t", "uint", "unsigned int"),
          SampleType.INT64,
              List.of(
                  "int64",
                  "int64_t",
                  "longlong",
                  "long long",
                  "long long int",
                  "signed long long",
                  "signed long long int"),
          SampleType.UINT64,
              List.of(
                  "uint64",
                  "uint64_t",
                  "ulonglong",
                  "unsigned long long",
                  "unsigned long long int"),
          SampleType.FLOAT32, List.of("float"),
          SampleType.FLOAT64, List.of("double"));

  private NrrdReader() {}

  static Image read(Path file, Header header) throws IOException {
    Axes axes = Axes.of(header);
    Grid grid = Space.read(header, axes);
    Encoding encoding = encoding(header.require("encoding"));
    SampleType type =
        encoding == TextSamples.DECIMAL
            ? SampleType.FLOAT32
            : SampleType.named(TYPES, header.require("type"));
    boolean big =
        encoding == TextSamples.DECIMAL || type.bytes() == 1 || isBig(header.require("endian"));
    Layout layout =
        new Layout(
            type,
            big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
            grid.voxelCount(),
            (int) axes.channels(),
            axes.run());
    float[][] channels =
        new Payload(encoding, parts(file, header, encoding, layout.bytes())).read(layout);
    return axes.isColour(type) ? Colours.picture(grid, channels) : Layout.numbered(grid, channels);
  }

  private static boolean isBig(String endian) {
    if (!endian.equals("big") && !endian.equals("little")) {
      throw Limits.damaged("its byte order is " + Words.quote(endian));
    }
    return endian.equals("big");
  }

  private static Encoding encoding(String name) {
    return switch (name) {
      case "raw" -> Compression.NONE;
      case "gz", "gzip" -> Compression.GZIP;
      case "bz2", "bzip2" -> OtherEncoding.BZIP2;
      case "hex" -> OtherEncoding.HEX;
      case "txt", "text", "ascii" -> TextSamples.DECIMAL;
      default -> throw Limits.unsupported("the encoding " + Words.quote(name));
    };
  }

  /**
   * Lines are skipped in the file, and bytes in what it unpacks to; a skip of -1 puts raw data at
   * the file's end.
   */
  private static List<Payload.Part> parts(Path file, Header header, Encoding encoding, long bytes)
      throws IOException {
    Optional<String> detached = header.find(Header.DATA_FILE);
    List<Path> files =
        detached.isPresent()
            ? Detached.files(file, detached.get(), header.listed())
            : List.of(file);
    long skip = Words.whole(header.find("byte skip").orElse("0"));
    if (skip < 0 && encoding != Compression.NONE) {
      throw Limits.unsupported("a negative byte skip in packed data");
    }
    boolean packed = encoding == Compression.GZIP || encoding == OtherEncoding.BZIP2;
    List<Payload.Part> parts = new ArrayList<>();
    for (Path data : files) {
      long start =
          afterLines(
              data,
              detached.isPresent() ? 0 : header.end(),
              Words.whole(header.find("line skip").orElse("0")));
      long offset =
          skip == -1 ? Math.max(start, Files.size(data) - bytes / files.size()) : start + skip;
      parts.add(packed ? new Payload.Part(data, start, skip) : new Payload.Part(data, offset, 0));
    }
    return parts;
  }

  private static long afterLines(Path file, long start, long count) throws IOException {
    try (HeaderLines lines = new HeaderLines(file, start)) {
      for (long line = 0; line < count; line++) {
        if (lines.next().isEmpty()) {
          throw Limits.cutOff();
        }
      }
      return lines.position();
    }
  }
}
