# Divides the whole image into up to four regions of nearly constant intensity.
format: 1
start: threshold
model: multiphase
