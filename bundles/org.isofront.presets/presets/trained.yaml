# Learns from labelled scans: boosted trees and a U-Net find the object, and a CRF inside a level set refines it.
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
  - detail: 128
    across: 14
    carry: 0.5
    tune: true
    classifier: u-net
  - detail: 200
    margin: 0.15
    band: 3
    carry: 0.6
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
