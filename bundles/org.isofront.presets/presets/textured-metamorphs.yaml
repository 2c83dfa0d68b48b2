# Metamorphs for textures: Gabor responses and a random field tell where the shapes should grow.
format: 1
features: [intensity, gabor]
classifier: logistic
field: {mrf: {smoothness: 3}}
inference: graph-cut
start: midway
model: {metamorphs: {regions: learned, edges: 0}}
