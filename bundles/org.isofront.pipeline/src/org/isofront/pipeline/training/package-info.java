/** Learning from labelled scans, and running what was learned. */
@NullMarked
package org.isofront.pipeline.training;

import org.jspecify.annotations.NullMarked;
