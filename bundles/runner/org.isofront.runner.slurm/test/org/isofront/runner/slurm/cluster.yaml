format: 1
data: {generated: heart, cases: 4}
methods:
  voxels:
    pipeline: {features: gaussian, classifier: logistic, samples: 500, resolution: 4}
    grid: {field: [none, mrf]}
runners:
  slurm: {poll: 0.3, array-size: 2, options: --time=5 --comment='a test'}
