package org.isofront.pipeline.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;
import org.isofront.numerics.SpatialMoments;

/**
 * The size, place, shape and intensities of one region, in its grid's unit.
 *
 * @param part counts the connected parts of a label from 1, or is 0 for the label as a whole
 * @param volume in 2D the area
 * @param surface in 2D the length of the outline
 * @param centroid in the world
 * @param axes the full lengths of the ellipsoid or ellipse with the same second moments, longest
 *     first
 * @param intensities for each channel
 */
public record RegionMeasures(
    int label,
    int part,
    Unit unit,
    int voxels,
    double volume,
    double surface,
    Vec3 centroid,
    List<Double> axes,
    List<Intensities> intensities) {

  /** The values of one channel in a region; the deviation is the sample's. */
  public record Intensities(double mean, double deviation, double min, double median, double max) {}

  /** Measures each label of a map on the image's grid, or each of its connected parts. */
  public static List<RegionMeasures> of(Image image, LabelMap labels, boolean byParts) {
    Grid grid = image.grid();
    Crofton crofton = new Crofton(grid);
    List<RegionMeasures> measures = new ArrayList<>();
    boxes(grid, labels::get)
        .forEach((label, box) -> {
          Image near = image.crop(box);
          Mask whole = labels.crop(box).mask(value -> value == label);
          if (byParts) {
            int[] parts = Regions.of(whole, Regions.Connectivity.CORNERS).labels();
            boxes(near.grid(), i -> parts[i])
                .forEach((part, inner) -> {
                  int[] voxels = near.grid().indices(inner);
                  Mask mask = Mask.of(near.grid().crop(inner), i -> parts[voxels[i]] == part);
                  measures.add(of(label, part, near.crop(inner), mask, grid, crofton));
                });
          } else {
            measures.add(of(label, 0, near, whole, grid, crofton));
          }
        });
    return measures;
  }

  private static SortedMap<Integer, Box> boxes(Grid grid, IntUnaryOperator label) {
    SortedMap<Integer, Box> boxes = new TreeMap<>();
    IntStream.range(0, grid.voxelCount())
        .filter(i -> label.applyAsInt(i) != 0)
        .forEach(i ->
            boxes.merge(
                label.applyAsInt(i),
                Box.ofVoxel(grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2)),
                Box::union));
    return boxes;
  }

  private static RegionMeasures of(
      int label, int part, Image near, Mask mask, Grid whole, Crofton crofton) {
    Grid grid = near.grid();
    int[] voxels = IntStream.range(0, grid.voxelCount()).filter(i -> mask.inside()[i]).toArray();
    SpatialMoments moments = SpatialMoments.of(mask);
    return new RegionMeasures(
        label,
        part,
        whole.unit(),
        voxels.length,
        voxels.length * whole.voxelVolume(),
        crofton.surface(mask),
        grid.world(Vec3.of(moments::mean)),
        axes(moments.solidCovariance(whole)),
        near.channels().stream().map(channel -> intensities(channel.values(), voxels)).toList());
  }

  /** A semi-axis a gives the variance a² / (d + 2). */
  private static List<Double> axes(double[][] covariance) {
    return Arrays.stream(
            new EigenDecomposition(MatrixUtils.createRealMatrix(covariance)).getRealEigenvalues())
        .mapToObj(variance -> 2 * Math.sqrt((covariance.length + 2) * variance))
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private static Intensities intensities(float[] values, int[] voxels) {
    DescriptiveStatistics sample =
        new DescriptiveStatistics(Arrays.stream(voxels).mapToDouble(i -> values[i]).toArray());
    return new Intensities(
        sample.getMean(),
        sample.getStandardDeviation(),
        sample.getMin(),
        sample.getPercentile(50),
        sample.getMax());
  }

  /** Returns the surface of the ball or disc of this volume, over this surface: at most 1. */
  public double sphericity() {
    return Math.min(
        1,
        (axes.size() == 2
                ? Math.sqrt(4 * Math.PI * volume)
                : Math.cbrt(36 * Math.PI * volume * volume))
            / surface);
  }

  /**
   * Returns all measures as the cells of a table. With several channels, theirs are numbered from
   * 0.
   */
  public Map<String, Object> row(String name) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("name", name);
    row.put("label", label);
    if (part > 0) {
      row.put("part", part);
    }
    row.put("unit", unit.symbol());
    row.put("dimensions", axes.size());
    row.put("voxels", voxels);
    row.put("volume", volume);
    row.put("surface", surface);
    row.put("sphericity", sphericity());
    IntStream.range(0, 3)
        .forEach(axis -> row.put("centroid_" + "xyz".charAt(axis), centroid.get(axis)));
    row.put("major_axis", axes.getFirst());
    row.put("middle_axis", axes.size() == 3 ? axes.get(1) : Double.NaN);
    row.put("minor_axis", axes.getLast());
    for (int c = 0; c < intensities.size(); c++) {
      String suffix = intensities.size() == 1 ? "" : "_" + c;
      Intensities values = intensities.get(c);
      row.put("mean" + suffix, values.mean);
      row.put("sd" + suffix, values.deviation);
      row.put("min" + suffix, values.min);
      row.put("median" + suffix, values.median);
      row.put("max" + suffix, values.max);
    }
    return row;
  }
}
