# Grows a Gaussian region from each start; neighbours compete for voxels and merge if they are alike.
format: 1
start: midway
model: region-competition
