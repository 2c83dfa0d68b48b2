# Segments from strokes or a click: spreads the seeds, and ends in a CRF inside a level set.
format: 1
detail: 200
classifier: propagation
field:
  associative-crf: {smoothness: 0.5}
inference: graph-cut
start: inferred
model: continuous-crf
