# ./isofront experiment examples/experiments/solvers.yaml -o solvers [--data FOLDER] [--label SPEC]
format: 1
title: Five solvers on one Markov random field, and the threshold of HCF
data:
  - {generated: heart, cases: 18}
stop-at: inference
timing: true
methods:
  graph-cut:
    pipeline: ../pipelines/noisy-mrf.yaml
  icm:
    pipeline: ../pipelines/noisy-mrf.yaml
    set: {inference: icm}
  hcf:
    pipeline: ../pipelines/noisy-mrf.yaml
    set: {inference: hcf}
    grid:
      inference.threshold: [0.5, 0.7, 0.9, 0.99, 1]
  annealing:
    pipeline: ../pipelines/noisy-mrf.yaml
    set: {inference: annealing}
  belief-propagation:
    pipeline: ../pipelines/noisy-mrf.yaml
    set: {inference: belief-propagation}
metrics: [dice]
