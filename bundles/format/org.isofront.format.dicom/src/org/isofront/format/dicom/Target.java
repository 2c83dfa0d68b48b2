package org.isofront.format.dicom;

/** Where a frame's values go: into one array per channel, from an offset on. */
record Target(float[][] channels, int offset) {}
