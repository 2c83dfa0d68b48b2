# The poster's level-set baseline: Chan and Vese's model on a learned mixture of Gaussians per region.
format: 1
features:
  - intensity
classifier: gaussian-mixture
start: inferred
model: {chan-vese: {regions: learned}}
