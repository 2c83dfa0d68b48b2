package org.isofront.format.nifti;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Limits;
import org.isofront.formats.Compression;
import org.isofront.formats.Layout;
import org.isofront.formats.Names;
import org.isofront.formats.Payload;
import org.isofront.formats.SampleType;
import org.isofront.image.Grid;
import org.isofront.image.Image;

/** Reads the voxels that a header describes. Dimensions beyond the third become channels. */
final class NiftiReader {
  private static final int MAX_DIMENSIONS = 7;

  private NiftiReader() {}

  static Image read(Path file) throws IOException {
    boolean pair = Pair.includes(file);
    Header header = Header.read(pair ? Pair.require(file, "hdr") : file);
    Path data = pair ? Pair.require(file, "img") : file;
    int code = (int) header.get(Field.DATATYPE);
    int colours = colours(code);
    int volumes = volumes(header);
    Grid grid =
        Placement.read(
            header,
            Limits.check(
                header.extent(1), header.extent(2), header.extent(3), (long) volumes * colours));
    if (colours > 1 && volumes > 1) {
      throw Limits.unsupported("a series of colour volumes");
    }
    Layout layout =
        new Layout(
            type(code),
            header.bytes().order(),
            grid.voxelCount(),
            volumes * colours,
            colours > 1 ? 1 : grid.voxelCount());
    long offset = (long) Math.max(header.get(Field.VOX_OFFSET), pair ? 0 : header.size() + 4);
    float[][] channels =
        new Payload(compression(data, pair), List.of(new Payload.Part(data, 0, offset)))
            .read(layout);
    return colours > 1
        ? Colours.picture(grid, channels)
        : Layout.numbered(grid, rescaled(channels, header));
  }

  /** Bare voxels may start like a gzip file by chance, so there the name decides. */
  private static Compression compression(Path data, boolean pair) throws IOException {
    return pair && !Names.endsWith(data, ".gz") ? Compression.NONE : Compression.of(data);
  }

  private static int colours(int code) {
    return switch (code) {
      case Header.RGB24 -> 3;
      case Header.RGBA32 -> 4;
      default -> 1;
    };
  }

  private static SampleType type(int code) {
    SampleType type = colours(code) > 1 ? SampleType.UINT8 : Header.TYPES.get(code);
    if (type == null) {
      throw Limits.unsupported("NIfTI data type " + code);
    }
    return type;
  }

  private static int volumes(Header header) {
    if (header.get(Field.DIM) < 1 || header.get(Field.DIM) > MAX_DIMENSIONS) {
      throw Limits.damaged("it claims " + (long) header.get(Field.DIM) + " dimensions");
    }
    // Writers of Analyze leave unused dimensions at zero.
    return (int)
        IntStream.rangeClosed(4, MAX_DIMENSIONS)
            .mapToDouble(header::extent)
            .filter(extent -> extent != 0)
            .reduce(1, (a, b) -> a * b);
  }

  /** A slope of zero or NaN means none. In Analyze, the same two fields are SPM's. */
  private static float[][] rescaled(float[][] channels, Header header) {
    double slope = header.get(Field.SCL_SLOPE);
    double intercept =
        Double.isFinite(header.get(Field.SCL_INTER)) ? header.get(Field.SCL_INTER) : 0;
    if (Double.isFinite(slope) && slope != 0 && (slope != 1 || intercept != 0)) {
      for (float[] values : channels) {
        for (int i = 0; i < values.length; i++) {
          values[i] = (float) (values[i] * slope + intercept);
        }
      }
    }
    return channels;
  }
}
