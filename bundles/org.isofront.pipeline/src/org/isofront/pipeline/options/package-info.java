/** The options that the command line and the workbench both take. */
@Export
@Version("0.1.0")
@NullMarked
package org.isofront.pipeline.options;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
