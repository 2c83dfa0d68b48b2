/** One round of a pipeline on one scan, and the cascade of rounds. */
@NullMarked
package org.isofront.pipeline.round;

import org.jspecify.annotations.NullMarked;
