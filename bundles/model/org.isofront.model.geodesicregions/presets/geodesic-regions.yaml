# Moves a first outline under mixture models of both regions and the likelihood of an edge between them.
format: 1
start: mask
model: geodesic-regions
