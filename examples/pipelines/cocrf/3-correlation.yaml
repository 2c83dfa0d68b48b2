# The whole field of the preset cocrf, without a front.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear, cost: 0.01}}
field: cocrf
inference: hcf
