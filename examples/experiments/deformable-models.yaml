# ./isofront experiment examples/experiments/deformable-models.yaml -o models [--data FOLDER] [--label SPEC]
format: 1
title: All deformable models on their defaults, from the same strokes
data:
  - {generated: heart, cases: 12}
protocol: seeded
methods:
  chan-vese:
  front-propagation:
  geodesic:
  geodesic-regions:
  mean-separation:
  mumford-shah:
  multiphase:
  continuous-crf:
  generative-level-set:
  cocrf:
  start of the snakes:
    pipeline: snake
    set: {model: none}
  snake:
  gvf-snake:
  region-snake:
  region-competition:
  probabilistic-snake:
  coupled-snake:
  metamorphs:
  textured-metamorphs:
  mrf-snake:
  fuzzy-snake:
metrics: [dice, hd95, assd]
