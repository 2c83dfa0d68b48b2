# ./isofront experiment examples/experiments/sensitivity.yaml -o sensitivity [--data FOLDER] [--label SPEC]
format: 1
title: How much the start and the smoothness matter
data:
  - {generated: heart, cases: 18}
protocol: seeded
repeats: 3
methods:
  chan-vese:
    init: inside
    grid:
      model.smoothness: [0.1, 0.5, 2, 8]
  chan-vese, chosen:
    pipeline: chan-vese
    init: inside
    choose:
      model.smoothness: [0.1, 0.5, 2, 8]
  strokes:
    pipeline: seeded
