# ./isofront experiment examples/experiments/classifiers.yaml -o classifiers [--data FOLDER] [--label SPEC]
format: 1
title: Classifiers and what a field adds to them
data:
  - {generated: heart, cases: 12}
protocol: k-fold
folds: 3
methods:
  logistic:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier: logistic}
  forest:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier: forest, classifier.trees: 20}
  boosting:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier.trees: 40}
  boosting + mrf:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier.trees: 40, field: mrf, inference: icm}
  boosting + crf:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier.trees: 40, field: associative-crf, inference: graph-cut}
  boosting + level set:
    pipeline: ../pipelines/voxels.yaml
    set: {classifier.trees: 40, field: associative-crf, inference: graph-cut, start: inferred, model: continuous-crf}
metrics: [dice, hd95, assd]
