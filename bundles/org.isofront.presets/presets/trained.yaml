# Learns from labelled scans: finds the object coarsely, refines it in rounds, and ends in a CRF inside a level set.
format: 1
rounds:
  - detail: 76
    samples: 150000
    copies: 15
    tune: true
    features:
      - gaussian
      - context: {samples: 120, mirror: true}
    classifier:
      boosting: {trees: 150}
  - detail: 76
    band: 8
    samples: 150000
    copies: 11
    tune: true
    features:
      - gaussian
      - context
      - previous
    classifier:
      boosting: {trees: 150}
  - detail: 72
    margin: 0.3
    band: 12
    samples: 150000
    copies: 11
    tune: true
    features:
      - gaussian
      - context
      - previous
    classifier:
      boosting: {trees: 150}
  - detail: 110
    margin: 0.25
    band: 8
    samples: 120000
    copies: 7
    tune: true
    features:
      - gaussian
      - context
      - previous
    classifier:
      boosting: {trees: 100}
  - detail: 200
    margin: 0.15
    band: 3
    samples: 120000
    copies: 3
    tune: true
    features:
      - intensity
      - gaussian: {scales: [1, 3], deviation: false}
      - context: {samples: 60, reach: 12}
      - previous
    classifier:
      boosting: {trees: 100}
    field: associative-crf
    inference: graph-cut
    start: inferred
    model: continuous-crf
    priors:
      - template
