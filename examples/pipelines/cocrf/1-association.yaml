# The preset cocrf with its association alone.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear, cost: 0.01}}
field: {cocrf: {interaction: 0, correlation: 0}}
inference: hcf
