package org.isofront.api.field;

import org.isofront.image.Marks;

/**
 * A scan with labels, of which some may be unmarked. Its observation is made on demand, and may be
 * dropped when memory is short, so a field keeps only samples or crops of it.
 */
public interface Example {
  Observation observation();

  Marks labels();
}
