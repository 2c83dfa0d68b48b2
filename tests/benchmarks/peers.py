"""Times VIGRA and SimpleITK at the jobs of NumericsBenchmark: the least of a few runs, in ms.

It needs numpy, vigra and simpleitk, which conda-forge has. VIGRA's filters use one thread.
"""

import timeit

import numpy as np
import SimpleITK as sitk
from vigra import filters

SCALES = (1, 2, 4)
noise = np.random.default_rng(1).standard_normal((256,) * 3, np.float32)
blobs = filters.gaussianSmoothing(noise, 4) > 0
image = sitk.GetImageFromArray(noise)
mask = sitk.GetImageFromArray(blobs.astype(np.uint8))


def vigra_features():
    for scale in SCALES:
        filters.gaussianSmoothing(noise, scale)
        filters.gaussianGradientMagnitude(noise, scale)
        filters.hessianOfGaussianEigenvalues(noise, scale).sum(axis=-1)


def vigra_distance():
    return filters.distanceTransform(blobs.astype(np.float32), False) - filters.distanceTransform(blobs.astype(np.float32), True)


def report(name, job, runs=2):
    print(f"{name:40} {1000 * min(timeit.repeat(job, number=1, repeat=runs)):8.0f}", flush=True)


report("VIGRA narrowGaussian", lambda: filters.gaussianSmoothing(noise, 1))
report("VIGRA wideGaussian", lambda: filters.gaussianSmoothing(noise, 8))
report("VIGRA gaussianFeatures", vigra_features, runs=1)
report("VIGRA signedDistance", vigra_distance)
for threads in (1, 2):
    sitk.ProcessObject.SetGlobalDefaultNumberOfThreads(threads)
    report(f"SimpleITK narrowGaussian, {threads} threads", lambda: sitk.SmoothingRecursiveGaussian(image, 1))
    report(f"SimpleITK wideGaussian, {threads} threads", lambda: sitk.SmoothingRecursiveGaussian(image, 8))
    report(f"SimpleITK signedDistance, {threads} threads", lambda: sitk.SignedMaurerDistanceMap(mask, True, False))
