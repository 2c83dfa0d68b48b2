package org.isofront.contract;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.Features;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.image.Box;
import org.isofront.image.Image;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;

/**
 * What a field sees in a test: a scan whose normalised channels are its features, and perhaps a
 * classifier of them.
 */
public record Observed(Scan scan, Optional<Predictor> predictor) implements Observation, Features {
  /** Returns an image as seen by a classifier. */
  public static Observed of(ScalarMap image, Predictor predictor) {
    return new Observed(
        Scan.of(Image.of(image), image.grid(), List.of(new Normalisation(0, 1))),
        Optional.of(predictor));
  }

  /** Returns this observation as a training case. */
  public Example labelled(Marks labels) {
    return new Labelled(this, labels);
  }

  private record Labelled(Observation observation, Marks labels) implements Example {}

  @Override
  public Features features() {
    return this;
  }

  @Override
  public Optional<ScalarMap> logOdds(Box box) {
    return predictor.map(
        classifier -> new ScalarMap(scan.grid().crop(box), classifier.logOdds(read(box))));
  }

  @Override
  public List<FeatureGroup> groups() {
    return List.of(
        new FeatureGroup(
            "intensity", scan.raw().channels().stream().map(Image.Channel::name).toList()));
  }

  @Override
  public float[][] read(int[] voxels) {
    return Columns.select(read(scan.grid().bounds()), voxels);
  }

  @Override
  public float[][] read(Box box) {
    return scan.channels().stream()
        .map(channel -> channel.crop(box).values())
        .toArray(float[][]::new);
  }
}
