# A snake and a Markov random field that correct each other, for noisy images.
format: 1
features: [intensity]
classifier: {kernel-density: {bandwidth: 3}}
field: mrf
inference: belief-propagation
start: midway
model: coupled-snake
