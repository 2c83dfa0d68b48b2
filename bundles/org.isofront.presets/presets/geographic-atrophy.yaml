# Finds geographic atrophy in an en face OCT image from a few markers, also in lobes that have none.
format: 1
features:
  - histogram: {patch: 5, shading: 1}
classifier: {svm: {kernel: linear}}
field: {cocrf: {patch: 5}}
inference: hcf
start: {inferred: {markers: true}}
model: {cocrf-front: {new-regions: true, steepness: 48, area: -22}}
priors:
  - connectivity: {weight: 1}
  - shape-histogram: {weight: 0.2}
