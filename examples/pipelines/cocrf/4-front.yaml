# The preset cocrf without relearning.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear, cost: 0.01}}
field: cocrf
inference: hcf
start: {inferred: {markers: true}}
model: {cocrf-front: {smoothness: 2, relearn: false}}
