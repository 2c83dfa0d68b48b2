# Moves a first outline until it parts two regions of different mean intensity.
format: 1
start: midway
model: region-snake
