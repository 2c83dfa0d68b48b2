# Draws a first outline to the nearest edges, or inflates one from seeds until edges hold it.
format: 1
start: midway
model: snake
