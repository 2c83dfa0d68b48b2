# Grows a smooth shape from each start over what looks like its own interior; shapes that meet merge.
format: 1
start: midway
model: metamorphs
