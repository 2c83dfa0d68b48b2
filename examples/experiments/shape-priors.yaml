# ./isofront experiment examples/experiments/shape-priors.yaml -o shape-priors [--data FOLDER] [--label SPEC]
format: 1
title: What a shape prior adds to a trained level set
data:
  - {generated: heart, cases: 12}
protocol: k-fold
folds: 3
methods:
  no prior:
    pipeline: ../pipelines/context-crf.yaml
  template:
    pipeline: ../pipelines/context-crf.yaml
    set: {priors: template}
  ellipse:
    pipeline: ../pipelines/context-crf.yaml
    set: {priors: ellipse}
metrics: [dice, hd95]
