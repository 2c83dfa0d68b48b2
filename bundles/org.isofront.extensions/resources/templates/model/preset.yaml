# Moves a first outline by the model @ID@.
format: 1
start: mask
model: @ID@
