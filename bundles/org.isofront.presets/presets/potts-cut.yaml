# Takes a probability map as its image, and returns the exact minimum of its Potts energy.
format: 1
classifier: given
field: mrf
inference: graph-cut
