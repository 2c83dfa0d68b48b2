# Likelihoods of each voxel's unsmoothed intensity and position, which leave the noise to the field.
format: 1
features:
  - intensity
  - context: {samples: 0}
classifier: {gaussian-mixture: {components: 5}}
field: {mrf: {smoothness: 3}}
inference: graph-cut
