# The chapter's CoCRF-driven model: grows from a few markers inside the object, and learns its look as it goes.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear}}
field: cocrf
inference: hcf
start: mask
model: cocrf-front
