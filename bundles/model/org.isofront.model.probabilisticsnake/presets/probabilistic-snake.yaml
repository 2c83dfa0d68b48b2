# Finds a roughly elliptical region by its distribution of intensities, even where its boundary has gaps.
format: 1
start: midway
model: probabilistic-snake
priors:
  - ellipse: {weight: 0.5}
