package org.isofront.format.nifti;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.isofront.api.format.Colours;
import org.isofront.formats.Compression;
import org.isofront.formats.Geometry;
import org.isofront.formats.Layout;
import org.isofront.formats.Names;
import org.isofront.formats.SampleType;
import org.isofront.image.Grid;
import org.isofront.image.Image;

/**
 * Writes NIfTI-1, or NIfTI-2 where a side is too long for it. Channels become the fourth dimension.
 */
final class NiftiWriter {
  private NiftiWriter() {}

  static void write(Image image, Path file) throws IOException {
    Grid grid = image.grid();
    SampleType type = SampleType.holding(image);
    boolean colour = type == SampleType.UINT8 && Colours.isColour(image);
    Header header =
        Header.blank(Math.max(grid.nx(), Math.max(grid.ny(), grid.nz())) > Short.MAX_VALUE);
    describe(image, type, colour, header);
    Layout layout =
        new Layout(
            type,
            header.bytes().order(),
            grid.voxelCount(),
            image.channelCount(),
            colour ? 1 : grid.voxelCount());
    header.set(Field.VOX_OFFSET, header.bytes().capacity());
    Compression compression = Names.endsWith(file, ".gz") ? Compression.GZIP : Compression.NONE;
    try (OutputStream out = compression.pack(Files.newOutputStream(file))) {
      out.write(header.bytes().array());
      layout.write(image, out);
    }
  }

  private static void describe(Image image, SampleType type, boolean colour, Header header) {
    Grid grid = image.grid();
    int volumes = colour ? 1 : image.channelCount();
    int spatial = Geometry.isPlanar(grid) ? 2 : 3;
    int colourCode = image.channelCount() == 3 ? Header.RGB24 : Header.RGBA32;
    int code =
        Header.TYPES.entrySet().stream()
            .filter(entry -> entry.getValue() == type)
            .findFirst()
            .orElseThrow()
            .getKey();
    header.set(
        Field.DIM, volumes > 1 ? 4 : spatial, grid.nx(), grid.ny(), grid.nz(), volumes, 1, 1, 1);
    header.set(Field.DATATYPE, colour ? colourCode : code);
    header.set(Field.BITPIX, Byte.SIZE * (colour ? image.channelCount() : type.bytes()));
    header.set(Field.SCL_SLOPE, 1);
    Placement.write(grid, header);
  }
}
