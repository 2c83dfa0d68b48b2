package org.isofront.pipeline.report;

import java.util.DoubleSummaryStatistics;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Vec3;

/**
 * The finite values of all channels of an image.
 *
 * @param centroid in voxel indices, weighted by each value's excess over the least; the centre of a
 *     flat image
 */
public record ImageStatistics(double min, double max, double mean, Vec3 centroid) {
  public static ImageStatistics of(Image image) {
    DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    for (Image.Channel channel : image.channels()) {
      for (float value : channel.values()) {
        if (Float.isFinite(value)) {
          values.accept(value);
        }
      }
    }
    return new ImageStatistics(
        values.getMin(),
        values.getMax(),
        values.getSum() / values.getCount(),
        centroid(image, values.getMin()));
  }

  private static Vec3 centroid(Image image, double min) {
    Grid grid = image.grid();
    Vec3 moment = Vec3.ZERO;
    double total = 0;
    for (Image.Channel channel : image.channels()) {
      for (int row = 0; row < grid.ny() * grid.nz(); row++) {
        double weight = 0;
        double along = 0;
        for (int x = 0; x < grid.nx(); x++) {
          float value = channel.values()[row * grid.nx() + x];
          double excess = Float.isFinite(value) ? value - min : 0;
          weight += excess;
          along += excess * x;
        }
        moment =
            moment.plus(
                new Vec3(
                    along, weight * (row % grid.ny()), weight * Math.floorDiv(row, grid.ny())));
        total += weight;
      }
    }
    return total > 0 ? moment.times(1 / total) : Vec3.of(axis -> (grid.size(axis) - 1) / 2.0);
  }
}
