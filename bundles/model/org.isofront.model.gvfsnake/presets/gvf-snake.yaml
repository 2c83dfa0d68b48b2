# Draws a first outline to edges from afar, and into concavities, by gradient vector flow.
format: 1
start: midway
model: gvf-snake
