# Grows or shrinks a first outline until it parts two regions of nearly constant intensity.
format: 1
start: mask
model: chan-vese
