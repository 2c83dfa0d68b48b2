package org.isofront.pipeline.run;

import java.util.List;
import org.isofront.image.Vec3;

/**
 * The channels of the training scans, by which a new scan's are recognised.
 *
 * @param names those of the first training case
 * @param spacing the typical voxel size, in the anatomical frame
 * @param means of the profiles: per channel, some normalised percentiles and its correlation with
 *     each channel
 * @param deviations of the same over the training cases
 */
public record Channels(List<String> names, Vec3 spacing, double[] means, double[] deviations) {}
