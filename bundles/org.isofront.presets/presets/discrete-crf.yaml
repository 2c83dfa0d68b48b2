# The poster's second baseline: the associative CRF on the same features, trained jointly and solved by a graph cut.
format: 1
features:
  - intensity
  - gaussian
field: {associative-crf: {features: all}}
inference: graph-cut
