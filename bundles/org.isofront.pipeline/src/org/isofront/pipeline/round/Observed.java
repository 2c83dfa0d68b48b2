package org.isofront.pipeline.round;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.Features;
import org.isofront.api.field.Observation;
import org.isofront.image.Box;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Tiling;

/**
 * A scan with its features, and with a classifier's log-odds, which are computed tile by tile as
 * they are asked for.
 */
public final class Observed implements Observation {
  private final Scan scan;
  private final Supplier<TiledFeatures> features;
  private final Supplier<Optional<Mask>> band;
  private final Optional<Predictor> predictor;
  private final Optional<Function<Box, ScalarMap>> logOdds;

  private Observed(
      Scan scan,
      Supplier<TiledFeatures> features,
      Supplier<Optional<Mask>> band,
      Optional<Predictor> predictor,
      Optional<Function<Box, ScalarMap>> logOdds) {
    this.scan = scan;
    this.features = features;
    this.band = band;
    this.predictor = predictor;
    this.logOdds = logOdds;
  }

  /** Returns the features of a scan, with no log-odds yet. */
  public static Observed of(Chain chain, Scan scan, List<State> configurations, Progress progress) {
    return new Observed(
        scan,
        Lazy.of(() -> new TiledFeatures(chain, scan, configurations, progress)),
        Lazy.of(() -> Band.of(scan, chain.settings())),
        Optional.empty(),
        Optional.empty());
  }

  /** Returns this observation with the log-odds of a round's classifier, if it has one. */
  public Observed classified(Chain chain, State fitted, Scope memo, Progress progress) {
    if (chain.classifier().isPresent()) {
      Step<Classifier<Record>> step = chain.classifier().get();
      Predictor classifier = step.service().predictor(fitted, step.settings());
      Tiles tiles =
          memo.get(
              "log-odds", () -> new Tiles(new ScalarMap(scan.grid()), new Tiling(scan.grid())));
      return with(
          Optional.of(classifier),
          box -> tiles.crop(box, tile -> classify(tile, classifier, tiles.map.values())));
    }
    return atOnce(chain, fitted, progress)
        .map(compute -> Lazy.of(() -> memo.get("all log-odds", compute)))
        .map(map -> with(Optional.empty(), box -> map.get().crop(box)))
        .orElse(this);
  }

  /** Returns the work of a classifier that takes the whole scan, if the round has one. */
  private Optional<Supplier<ScalarMap>> atOnce(Chain chain, State fitted, Progress progress) {
    return chain
        .directClassifier()
        .<Supplier<ScalarMap>>map(
            step -> () -> step.service().logOdds(scan, step.settings(), progress))
        .or(() ->
            chain
                .patchClassifier()
                .map(
                    step -> () -> step.service().logOdds(scan, fitted, step.settings(), progress)));
  }

  /** Returns this observation with its log-odds blended. */
  public Observed blended(Blend blend) {
    return blend.equals(Blend.NONE) || logOdds.isEmpty()
        ? this
        : with(
            predictor.map(plain -> columns -> blend.shift(plain.logOdds(columns))),
            box ->
                blend.apply(logOdds.get().apply(box), scan.previous().map(map -> map.crop(box))));
  }

  Observed withSeeds(Marks seeds) {
    return new Observed(scan.withSeeds(seeds), features, band, predictor, logOdds);
  }

  /** Returns the voxels that are classified, unless all are. */
  Optional<Mask> band() {
    return band.get();
  }

  @Override
  public Scan scan() {
    return scan;
  }

  @Override
  public Features features() {
    return features.get();
  }

  @Override
  public Optional<ScalarMap> logOdds(Box box) {
    return logOdds.map(source -> source.apply(box));
  }

  @Override
  public Optional<Predictor> predictor() {
    return predictor;
  }

  private Observed with(Optional<Predictor> classifier, Function<Box, ScalarMap> source) {
    return new Observed(scan, features, band, classifier, Optional.of(source));
  }

  private void classify(int tile, Predictor classifier, float[] target) {
    int[] voxels = scan.grid().indices(features.get().tiling().box(tile));
    if (band().isPresent()) {
      boolean[] active = band().get().inside();
      float[] previous = scan.previous().orElseThrow().values();
      int count = 0;
      for (int voxel : voxels) {
        target[voxel] = previous[voxel] + Math.copySign(Band.SURE, previous[voxel]);
        voxels[count] = voxel;
        count += active[voxel] ? 1 : 0;
      }
      voxels = Arrays.copyOf(voxels, count);
    }
    float[] fresh = features.get().classify(tile, voxels, classifier);
    for (int i = 0; i < voxels.length; i++) {
      target[voxels[i]] = fresh[i];
    }
  }

  /** A map of which each tile is filled once. */
  private static final class Tiles implements Shelf.Growing {
    private final DoubleAdder spent = new DoubleAdder();
    private final ScalarMap map;
    private final Tiling tiling;
    private final boolean[][] filled;

    Tiles(ScalarMap map, Tiling tiling) {
      this.map = map;
      this.tiling = tiling;
      filled = new boolean[tiling.count()][1];
    }

    @Override
    public double seconds() {
      return spent.sum();
    }

    ScalarMap crop(Box box, IntConsumer fill) {
      long start = System.nanoTime();
      int[] wanted = tiling.touching(box);
      Parallel.each(
          wanted.length,
          i -> {
            synchronized (filled[wanted[i]]) {
              if (!filled[wanted[i]][0]) {
                fill.accept(wanted[i]);
                filled[wanted[i]][0] = true;
              }
            }
          });
      spent.add((System.nanoTime() - start) * 1e-9);
      return map.crop(box);
    }
  }
}
