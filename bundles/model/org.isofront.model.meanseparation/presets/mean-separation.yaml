# Moves a first outline so as to drive the mean intensities inside and outside it apart.
format: 1
start: mask
model: mean-separation
