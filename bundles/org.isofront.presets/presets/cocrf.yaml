# The chapter's CoCRF-driven model: grows from a few markers inside the object, and learns its look as it goes.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear, cost: 0.01}}
field: cocrf
inference: hcf
start: {inferred: {markers: true}}
model: {cocrf-front: {smoothness: 2}}
