/** Learning from the seeds on the image at hand. */
@NullMarked
package org.isofront.pipeline.seeding;

import org.jspecify.annotations.NullMarked;
