package org.isofront.pipeline.round;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Features;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Tiling;

/**
 * The features of a scan, computed in batches that lie within one tile. Tiles that are asked for
 * again are kept, within a bound.
 */
public final class TiledFeatures implements Features {
  private static final int VALUES_PER_BATCH = 1 << 20;
  private static final int LEAST_BATCH = 1 << 11;
  private static final long KEPT_BYTES = Runtime.getRuntime().maxMemory() / 8;

  private final Grid grid;
  private final Tiling tiling;
  private final FeatureSource source;
  private final int count;
  private final Progress progress;
  private final Set<Integer> asked = ConcurrentHashMap.newKeySet();
  private final Map<Integer, float[][]> kept = new ConcurrentHashMap<>();
  private final AtomicLong keptBytes = new AtomicLong();

  TiledFeatures(Chain chain, Scan scan, List<State> configurations, Progress progress) {
    this.progress = progress;
    grid = scan.grid();
    tiling = new Tiling(grid);
    List<Step<FeatureExtractor<Record>>> steps = chain.features();
    source =
        FeatureSource.join(
            Parallel.map(
                steps.size(),
                i ->
                    steps
                        .get(i)
                        .service()
                        .prepare(scan, configurations.get(i), steps.get(i).settings())));
    count = groups().stream().mapToInt(FeatureGroup::size).sum();
  }

  /** Returns what each extractor chooses for a typical scan. */
  public static List<State> configure(Chain chain, Scan scan) {
    return chain.features().stream()
        .map(step -> step.service().configure(scan, step.settings()))
        .toList();
  }

  Tiling tiling() {
    return tiling;
  }

  @Override
  public List<FeatureGroup> groups() {
    return source.groups();
  }

  @Override
  public float[][] read(Box box) {
    return read(grid.indices(box));
  }

  @Override
  public float[][] read(int[] voxels) {
    IntList[] places = new IntList[tiling.count()];
    Arrays.setAll(places, _ -> new IntList());
    for (int i = 0; i < voxels.length; i++) {
      places[
          tiling.tileOf(
              grid.coordinate(voxels[i], 0),
              grid.coordinate(voxels[i], 1),
              grid.coordinate(voxels[i], 2))]
          .add(i);
    }
    float[][] columns = new float[count][voxels.length];
    Parallel.each(
        places.length,
        tile -> {
          int[] rows = places[tile].toArray();
          inBatches(
              Arrays.stream(rows).map(row -> voxels[row]).toArray(),
              (from, batch) -> {
                for (int feature = 0; feature < batch.length; feature++) {
                  for (int i = 0; i < batch[feature].length; i++) {
                    columns[feature][rows[from + i]] = batch[feature][i];
                  }
                }
              });
        });
    return columns;
  }

  /** Returns a classifier's log-odds for some voxels of a tile, given in ascending order. */
  float[] classify(int tile, int[] voxels, Predictor predictor) {
    long bytes = (long) Float.BYTES * count * voxels.length;
    boolean whole = voxels.length == tiling.box(tile).voxelCount();
    if (whole
        && (kept.containsKey(tile)
            || (!asked.add(tile) && keptBytes.addAndGet(bytes) < KEPT_BYTES))) {
      progress.checkCancelled();
      return predictor.logOdds(
          kept.computeIfAbsent(tile, _ -> compute(voxels, new float[count][voxels.length])));
    }
    float[] logOdds = new float[voxels.length];
    inBatches(
        voxels,
        (from, batch) -> {
          float[] part = predictor.logOdds(batch);
          System.arraycopy(part, 0, logOdds, from, part.length);
        });
    return logOdds;
  }

  private void inBatches(int[] voxels, Batch consumer) {
    int batches =
        Math.ceilDiv(voxels.length, Math.max(LEAST_BATCH, VALUES_PER_BATCH / Math.max(1, count)));
    int size = Math.ceilDiv(voxels.length, Math.max(1, batches));
    float[][] columns = new float[count][size];
    for (int next = 0; next < voxels.length; next += size) {
      progress.checkCancelled();
      int from =
          Math.min(
              next,
              voxels.length
                  - size); // The last batch overlaps, so that all can share their columns.
      consumer.accept(from, compute(Arrays.copyOfRange(voxels, from, from + size), columns));
    }
  }

  private float[][] compute(int[] indices, float[][] columns) {
    source.read(Voxels.of(grid, indices), columns);
    return columns;
  }

  private interface Batch {
    void accept(int from, float[][] columns);
  }
}
