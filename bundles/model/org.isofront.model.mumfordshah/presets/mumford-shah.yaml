# Moves a first outline until it parts two regions whose intensities vary smoothly.
format: 1
start: mask
model: mumford-shah
