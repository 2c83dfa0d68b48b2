# The hybrid of Chen and Metaxas: a Markov random field's mask is the start of an edge-driven snake.
format: 1
features: [intensity]
classifier: {kernel-density: {bandwidth: 3}}
field: mrf
inference: graph-cut
start: inferred
model: {snake: {reach: 0.03}}
