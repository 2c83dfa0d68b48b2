package org.isofront.numerics;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Views of an OCT volume from the front, each the mean along its A-scans over some depths (figure
 * 2.13 of the chapter).
 *
 * @param axis the one along which the A-scans run
 * @param upward whether they run towards index 0; depths count from where the light enters
 */
public record EnFace(ScalarMap volume, int axis, boolean upward) {
  private static final double LATERAL_BLUR = 2;

  /** The layer is smooth over this share of the scan's width. */
  private static final double STIFFNESS = 0.04;

  /** A bright spot this many voxels off the layer has half a say in its course. */
  private static final double STRAY = 2;

  private static final int REFITS = 5;
  private static final double SLAB_TOP = 0.04;
  private static final double SLAB_BOTTOM = 0.25;

  /**
   * Returns the views of a volume of one channel, with the A-scans across the retina's layers
   * unless an axis is given.
   */
  public static EnFace of(Image image, Optional<Integer> axis, boolean upward) {
    if (image.grid().dimensions() < 3 || image.channelCount() > 1) {
      throw new InputException(
          "an en face view needs a volume with one channel, and this image is "
              + image.grid().sizeText()
              + " with "
              + image.channelCount()
              + "; give the whole stack of B-scans, in grey");
    }
    ScalarMap volume = image.channel(0).map(value -> Double.isFinite(value) ? value : 0);
    return new EnFace(volume, axis.orElseGet(() -> depthAxis(volume)), upward);
  }

  /**
   * Returns the axis across the retina's layers: that along which the mean of the other two varies
   * most.
   */
  private static int depthAxis(ScalarMap volume) {
    Grid grid = volume.grid();
    return IntStream.range(0, 3)
        .boxed()
        .max(
            Comparator.comparingDouble(axis -> {
              double factor =
                  Standardisation.of(
                          new float[][] {
                            Resampling.linear(
                                    volume,
                                    grid.resized(other -> other == axis ? grid.size(axis) : 1))
                                .values()
                          })
                      .factors()[0];
              return factor == 0 ? 0 : 1 / factor;
            }))
        .orElseThrow();
  }

  /** Returns the number of depths. */
  public int depths() {
    return volume.grid().size(axis);
  }

  /** Returns the grid of the views, whose axes are the other two in their order. */
  public Grid plane() {
    Grid grid = volume.grid();

    return new Grid(
        grid.size(across(0)),
        grid.size(across(1)),
        1,
        Vec3.of(k -> grid.spacing().get(k < 2 ? across(k) : axis)),
        Vec3.ZERO,
        Mat3.IDENTITY,
        grid.unit());
  }

  /** Returns the view at one depth. */
  public ScalarMap at(int depth) {
    if (depth < 0 || depth >= depths()) {
      throw new InputException(
          "the depth "
              + depth
              + " lies outside the volume; choose one from 0 to "
              + (depths() - 1));
    }
    return along(new ScalarMap(plane()), depth, depth);
  }

  /** Returns the mean over all depths. */
  public ScalarMap overAllDepths() {
    return along(new ScalarMap(plane()), 0, depths() - 1);
  }

  /**
   * Returns the mean over the choroid, which atrophy lights up: from 4% to 25% of the volume's
   * depth below the pigment epithelium.
   */
  public ScalarMap belowEpithelium() {
    return along(
        pigmentEpithelium(),
        (int) Math.round(SLAB_TOP * depths()),
        (int) Math.round(SLAB_BOTTOM * depths()));
  }

  /**
   * Returns the mean over a range of depths that are counted from a surface, as far as the volume
   * reaches.
   */
  public ScalarMap along(ScalarMap surface, int from, int to) {
    return ScalarMap.of(
        plane(),
        scan -> {
          int level = Math.round(surface.values()[scan]);
          return IntStream.rangeClosed(
                  Math.clamp((long) level + from, 0, depths() - 1),
                  Math.clamp((long) level + to, 0, depths() - 1))
              .mapToDouble(depth -> value(volume, scan, depth))
              .average()
              .orElseThrow();
        });
  }

  /**
   * Returns the depth of the retinal pigment epithelium in each A-scan: the brightest layer below
   * the scan's centre of brightness. A robust, smooth fit carries it across places where it is
   * lost.
   */
  public ScalarMap pigmentEpithelium() {
    ScalarMap smooth =
        Gaussian.smooth(
            volume, Vec3.of(k -> volume.grid().spacing().get(k) * (k == axis ? 1 : LATERAL_BLUR)));
    Grid plane = plane();
    float floor = Quantiles.of(smooth.values()).median();
    ScalarMap peaks = ScalarMap.of(plane, scan -> peak(smooth, scan, floor));
    Vec3 sigma = Vec3.of(k -> STIFFNESS * plane.size(k) * plane.spacing().get(k));
    ScalarMap layer = Gaussian.smooth(peaks, sigma);
    for (int refit = 0; refit < REFITS; refit++) {
      float[] last = layer.values();
      ScalarMap trust =
          ScalarMap.of(plane, i -> 1 / (1 + Math.pow((peaks.values()[i] - last[i]) / STRAY, 2)));
      float[] pull =
          Gaussian.smooth(
                  ScalarMap.of(plane, i -> trust.values()[i] * (peaks.values()[i] - last[i])),
                  sigma)
              .values();
      float[] total = Gaussian.smooth(trust, sigma).values();
      layer = ScalarMap.of(plane, i -> last[i] + pull[i] / total[i]);
    }
    return layer;
  }

  private int peak(ScalarMap smooth, int scan, float floor) {
    double mass = 0;
    double moment = 0;
    for (int depth = 0; depth < depths(); depth++) {
      double brightness = Math.max(0, value(smooth, scan, depth) - floor);
      mass += brightness;
      moment += brightness * depth;
    }
    int best = mass > 0 ? (int) (moment / mass) : 0;
    for (int depth = best + 1; depth < depths(); depth++) {
      best = value(smooth, scan, depth) > value(smooth, scan, best) ? depth : best;
    }
    return best;
  }

  private float value(ScalarMap map, int scan, int depth) {
    Grid grid = map.grid();
    int width = grid.size(across(0));
    return map.values()[
        scan % width * grid.stride(across(0))
            + scan / width * grid.stride(across(1))
            + (upward ? depths() - 1 - depth : depth) * grid.stride(axis)];
  }

  private int across(int place) {
    return place < axis ? place : place + 1;
  }
}
