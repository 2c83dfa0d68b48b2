package org.isofront.pipeline.run;

import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Stage;

/** A stage bound to its service and its settings. */
record Step<T>(Stage stage, Entry entry, T service, Record settings) {}
