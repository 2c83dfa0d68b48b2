# One round of boosted trees on texture and context, under a CRF inside a level set.
format: 1
detail: 80
samples: 40000
copies: 3
features:
  - gaussian
  - context: {samples: 60}
classifier:
  boosting: {trees: 60}
field: associative-crf
inference: graph-cut
start: inferred
model: continuous-crf
