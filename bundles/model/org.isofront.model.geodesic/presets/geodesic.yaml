# Inflates a first outline until it rests on the image's edges.
format: 1
start: mask
model: geodesic
