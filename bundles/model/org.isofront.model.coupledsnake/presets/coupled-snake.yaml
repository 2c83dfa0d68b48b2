# A snake and a Markov random field that correct each other, for noisy images.
format: 1
features: [intensity]
classifier: gaussian-mixture
field: mrf
inference: icm
start: mask
model: coupled-snake
