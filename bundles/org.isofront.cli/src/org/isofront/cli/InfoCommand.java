package org.isofront.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.ImageStatistics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes an image as its file holds it. */
@Command(name = "info", description = "Show an image's size, geometry and values.")
@SuppressWarnings("NullAway.Init")
final class InfoCommand extends Subcommand {
  @Parameters(paramLabel = "IMAGE", description = "An image file, or a folder of slices.")
  private Path path;

  @Mixin private ReadingOptions reading;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Override
  public Integer call() {
    Image image = files().readStored(path, reading.get());
    Grid grid = image.grid();
    ImageStatistics values = ImageStatistics.of(image);
    if (json) {
      Map<String, Object> object = new LinkedHashMap<>();
      object.put("size", List.of(grid.nx(), grid.ny(), grid.nz()));
      object.put("channels", image.channelCount());
      object.put("unit", grid.unit().symbol());
      object.put("spacing", list(grid.spacing()));
      object.put("origin", list(grid.origin()));
      object.put(
          "direction",
          Arrays.stream(grid.direction().rowMajor()).mapToObj(entry -> entry + 0.0).toList());
      object.put("min", values.min());
      object.put("max", values.max());
      object.put("mean", values.mean());
      object.put("centroid", list(values.centroid()));
      terminal().json(object);
    } else {
      terminal().print(table(image, values).toString());
    }
    return 0;
  }

  private static TextTable table(Image image, ImageStatistics values) {
    Grid grid = image.grid();
    TextTable table =
        new TextTable()
            .add("size", grid.sizeText())
            .add("channels", String.valueOf(image.channelCount()));
    if (grid.unit() == Unit.PIXEL) {
      table.add("spacing", "none, so lengths are in pixels; --spacing supplies it");
    } else {
      table
          .add(
              "spacing",
              list(grid.spacing()).stream()
                  .limit(grid.dimensions())
                  .map(TextTable::number)
                  .collect(Collectors.joining(" x ", "", " mm")))
          .add("origin", grid.origin() + " mm, LPS")
          .add(
              "direction",
              "x "
                  + grid.direction().x()
                  + ", y "
                  + grid.direction().y()
                  + ", z "
                  + grid.direction().z());
    }
    return table
        .add(
            "values",
            TextTable.number(values.min())
                + " to "
                + TextTable.number(values.max())
                + ", mean "
                + TextTable.number(values.mean()))
        .add("centroid", "voxel " + values.centroid());
  }

  private static List<Double> list(Vec3 vector) {
    return List.of(vector.x() + 0.0, vector.y() + 0.0, vector.z() + 0.0);
  }
}
