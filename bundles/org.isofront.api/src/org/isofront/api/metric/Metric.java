package org.isofront.api.metric;

import java.util.List;
import org.isofront.api.Service;
import org.isofront.image.Mask;

/** A service that scores a result against the truth. */
public interface Metric extends Service<Service.None> {
  /**
   * One of a metric's figures.
   *
   * @param dimension how the figure scales: 0 for a ratio, 1 for a length, 3 for a volume or, in
   *     2D, an area
   */
  record Score(String name, int dimension, Better better) {}

  /** Which way a score improves. */
  enum Better {
    HIGHER,
    LOWER,
    NEITHER
  }

  List<Score> scores();

  /**
   * Returns a value for each of the {@link #scores}, or NaN where one is undefined. Both masks lie
   * on one grid.
   */
  double[] measure(Mask result, Mask truth);
}
