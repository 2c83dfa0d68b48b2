# Refines a probability map made elsewhere, given after the image, with a CRF inside a level set.
format: 1
classifier: given
field: associative-crf
inference: graph-cut
start: inferred
model: continuous-crf
