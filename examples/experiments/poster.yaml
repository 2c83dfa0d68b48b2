# ./isofront experiment examples/experiments/poster.yaml -o poster [--data FOLDER] [--label SPEC]
format: 1
title: The poster's comparison, each level set with and without a shape prior
data:
  - {generated: heart, cases: 12}
protocol: train-test
methods:
  logistic:
    pipeline: logistic
    set: {detail: 128, samples: 30000}
  generative level set:
    pipeline: generative-level-set
    set: {detail: 128, samples: 30000}
  generative level set + template:
    pipeline: generative-level-set
    set: {detail: 128, samples: 30000, priors: template}
  crf:
    pipeline: discrete-crf
    set: {detail: 128, samples: 30000}
  continuous crf:
    pipeline: continuous-crf
    set: {detail: 128, samples: 30000}
  continuous crf + template:
    pipeline: continuous-crf
    set: {detail: 128, samples: 30000, priors: template}
metrics: [dice, hd95]
