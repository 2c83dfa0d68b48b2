package org.isofront.pipeline.round;

import org.isofront.pipeline.Entry;
import org.isofront.pipeline.Stage;

/** A stage bound to its service and its settings. */
public record Step<T>(Stage stage, Entry entry, T service, Record settings) {}
