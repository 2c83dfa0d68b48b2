# A snake and a Markov random field that correct each other, for noisy images.
format: 1
features: [intensity]
classifier: kernel-density
field: mrf
inference: belief-propagation
start: mask
model: coupled-snake
