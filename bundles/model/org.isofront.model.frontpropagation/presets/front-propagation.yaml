# Grows a first outline at a constant speed until edges stop it.
format: 1
start: mask
model: front-propagation
