# The poster's method: the associative CRF, trained jointly, then refined as a level set under the same energy.
format: 1
features:
  - intensity
  - gaussian
field: {associative-crf: {features: all}}
inference: graph-cut
start: inferred
model: continuous-crf
