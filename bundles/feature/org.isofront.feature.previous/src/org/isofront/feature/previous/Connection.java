package org.isofront.feature.previous;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.feature.FeatureSource;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Geodesics;
import org.isofront.numerics.LikelihoodRatio;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Resampling;

/**
 * How well a voxel is connected with the core of the previous result, by geodesic distances on a
 * coarse grid.
 */
final class Connection {
  private static final double MOST_VOXELS = 1 << 15;
  private static final double CORE_DEPTH = 0.5;

  private Connection() {}

  static FeatureSource of(Scan scan, ScalarMap distance) {
    Grid fine = scan.grid();
    double side =
        Math.pow(fine.voxelCount() * fine.voxelVolume() / MOST_VOXELS, 1.0 / fine.dimensions());
    Grid grid =
        Resampling.withSpacing(fine, Vec3.of(axis -> Math.max(side, fine.spacing().get(axis))));
    ScalarMap depth = Resampling.linear(distance, grid);
    Mask core =
        depth.above(
            CORE_DEPTH
                * Quantiles.of(Columns.select(depth.values(), depth.above(0).indices())).at(0.98));
    Mask outside = Resampling.linear(scan.previous().orElseThrow(), grid).above(-3).inverted();
    List<ScalarMap> channels =
        scan.channels().stream()
            .map(channel ->
                Gaussian.smooth(Resampling.linear(channel, grid), 0.7 * grid.finestSpacing()))
            .toList();
    ScalarMap likeness = LikelihoodRatio.probability(channels, core.indices(), outside.indices());
    float[] edges = Geodesics.edges(channels);
    List<BiFunction<Mask, Boolean, ScalarMap>> ways =
        List.of(
            (from, object) ->
                Geodesics.toll(from, likeness.map(p -> object ? 1.02 - p : 0.02 + p).values())
                    .map(cost -> Math.log(cost + 0.5)),
            (from, _) ->
                Geodesics.variation(from, likeness.values(), 0.003f)
                    .map(cost -> Math.log(cost + 0.05)),
            (from, _) -> Geodesics.pass(from, edges).map(cost -> Math.log(cost + 0.3)));
    List<String> names = List.of("toll", "variation", "pass");
    List<ScalarMap> costs =
        Parallel.map(
            2 * ways.size(), i -> ways.get(i / 2).apply(i % 2 == 0 ? core : outside, i % 2 == 0));
    return FeatureSource.join(
        IntStream.range(0, ways.size())
            .mapToObj(way -> source(names.get(way), costs.get(2 * way), costs.get(2 * way + 1)))
            .toList());
  }

  private static FeatureSource source(String name, ScalarMap fromCore, ScalarMap fromOutside) {
    ScalarMap ratio =
        ScalarMap.of(fromCore.grid(), i -> fromOutside.values()[i] - fromCore.values()[i]);
    return FeatureSource.join(
        List.of(
            FeatureSource.of(
                name + " from the core", (voxels, column) -> voxels.sample(fromCore, column)),
            FeatureSource.of(name + " ratio", (voxels, column) -> voxels.sample(ratio, column))));
  }
}
