# The hybrid of Jones and Metaxas: a fuzzy-affinity region is the start of an edge-driven snake.
format: 1
start: fuzzy-affinity
model: {snake: {reach: 0.05}}
