# The preset cocrf with its association and interaction.
format: 1
features:
  - histogram
classifier: {svm: {kernel: linear, cost: 0.01}}
field: {cocrf: {correlation: 0}}
inference: hcf
