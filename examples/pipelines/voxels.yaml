# Classifies each voxel by its filter responses and surroundings. It is small, and quick to train.
format: 1
samples: 10000
features:
  - gaussian
  - context: {samples: 24}
classifier: boosting
