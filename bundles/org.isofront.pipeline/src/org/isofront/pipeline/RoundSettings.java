package org.isofront.pipeline;

import java.util.OptionalDouble;
import org.isofront.api.Parameter;

/** Where a round works, how finely, and how it learns. */
public record RoundSettings(
    @Parameter(
            value = "auto",
            unit = "mm",
            min = 0.001,
            help =
                "The side of a working voxel; higher is faster and coarser. With auto, detail decides.")
        OptionalDouble resolution,
    @Parameter(
            value = "auto",
            unit = "voxels",
            min = 8,
            help =
                "Working voxels along a side of the region (0.7 times as many in a volume), or more where the object is thin; higher is finer. With auto, the image's own.")
        OptionalDouble detail,
    @Parameter(
            value = "auto",
            unit = "voxels",
            min = 1,
            help =
                "In training, the least number of working voxels across the object; higher is finer. With auto, a sixteenth of detail.")
        OptionalDouble across,
    @Parameter(
            value = "auto",
            min = 0,
            help =
                "How far the region reaches beyond the previous round's result, as a share of the object's extent. With auto, it does not shrink.")
        OptionalDouble margin,
    @Parameter(
            value = "auto",
            unit = "voxels",
            min = 1,
            help =
                "Classifies only this close to the previous outline, and where the previous round was unsure; higher is slower. With auto, everywhere.")
        OptionalDouble band,
    @Parameter(
            value = "auto",
            min = 0,
            max = 1,
            help =
                "The share that the previous round's log-odds take in this round's; higher changes less. Tune may raise it. With auto, tune chooses up to 0.6, or else it is 0.")
        OptionalDouble carry,
    @Parameter(
            value = "100000",
            min = 100,
            max = 10_000_000,
            help = "Voxels that the classifier learns from; higher is slower and more accurate.")
        int samples,
    @Parameter(
            value = "0",
            min = 0,
            max = 100,
            help =
                "Warped copies of each of up to 30 training cases; higher needs fewer cases, and takes longer.")
        int copies,
    @Parameter(
            value = "false",
            help =
                "Whether to choose the threshold, the parts to keep and the use of the priors by Dice on held-back training cases.")
        boolean tune) {}
