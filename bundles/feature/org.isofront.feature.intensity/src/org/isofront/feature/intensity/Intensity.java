package org.isofront.feature.intensity;

import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureSource;
import org.osgi.service.component.annotations.Component;

/** Each channel's normalised value. */
@Component
@About(id = "intensity", summary = "The normalised value of each channel.")
public final class Intensity implements FeatureExtractor<Service.None> {
  @Override
  public FeatureSource prepare(Scan scan, State configuration, Service.None settings) {
    return FeatureSource.join(
        IntStream.range(0, scan.channelCount())
            .mapToObj(c ->
                FeatureSource.of(
                    "channel " + (c + 1),
                    (voxels, column) ->
                        voxels.sample(scan.scaleSpace(c).crop(voxels.box()), column)))
            .toList());
  }
}
