package @PACKAGE@;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * A file of three big-endian ints, the size, and then a float per voxel, x fastest. It holds one
 * channel and no geometry.
 */
@Component
@About(id = "@ID@", summary = "Reads and writes plain floats after a header of three sizes.")
public final class @CLASS@ implements ImageFormat {
  private static final int HEADER = 3 * Integer.BYTES;

  @Override
  public List<String> extensions() {
    return List.of(".floats");
  }

  @Override
  public List<String> writtenExtensions() {
    return extensions();
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      Grid grid = Limits.check(in.readInt(), in.readInt(), in.readInt(), 1);
      if (Files.size(file) < HEADER + (long) Float.BYTES * grid.voxelCount()) {
        throw Limits.cutOff();
      }
      ScalarMap map = new ScalarMap(grid);
      for (int i = 0; i < grid.voxelCount(); i++) {
        map.values()[i] = in.readFloat();
      }
      return Image.of(map);
    }
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    if (image.channelCount() > 1) {
      throw Limits.unsupported("more than one channel");
    }
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (int axis = 0; axis < 3; axis++) {
        out.writeInt(image.grid().size(axis));
      }
      for (float value : image.channel(0).values()) {
        out.writeFloat(value);
      }
    }
  }
}
