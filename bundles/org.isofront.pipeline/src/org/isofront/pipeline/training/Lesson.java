package org.isofront.pipeline.training;

import org.isofront.api.Scan;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.round.Transfer;

/**
 * One training case on a round's working grid.
 *
 * @param signs the labels, averaged: positive for the object, negative for the background
 */
record Lesson(Scan scan, ScalarMap signs) {
  Marks labels() {
    return Transfer.signs(signs);
  }
}
