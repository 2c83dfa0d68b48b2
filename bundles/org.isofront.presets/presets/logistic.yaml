# The poster's first baseline: logistic regression on each voxel alone.
format: 1
features:
  - intensity
  - gaussian
classifier: logistic
