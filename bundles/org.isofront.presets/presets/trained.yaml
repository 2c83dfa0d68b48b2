# Learns from labelled scans: finds the object coarsely, refines it in rounds, and ends in a CRF inside a level set.
format: 1
rounds:
  - detail: 56
    copies: 7
    tune: true
    features:
      - gaussian
      - context: {samples: 160, mirror: true}
    classifier: boosting
  - detail: 64
    margin: 0.3
    copies: 7
    tune: true
    features:
      - gaussian
      - context: {samples: 120}
      - previous
    classifier: boosting
  - detail: 192
    margin: 0.15
    band: 4
    copies: 3
    tune: true
    features:
      - intensity
      - gaussian
      - context: {samples: 80}
      - previous
    classifier: boosting
    field: associative-crf
    inference: graph-cut
    start: inferred
    model: continuous-crf
