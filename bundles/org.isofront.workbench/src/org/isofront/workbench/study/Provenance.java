package org.isofront.workbench.study;

import java.util.Map;
import org.isofront.api.Status;

/**
 * What made a result.
 *
 * @param pipeline as YAML
 * @param versions of the services, by {@code kind/id}
 * @param seconds of work, without pauses and without the cost of being watched
 */
public record Provenance(
    String pipeline, Map<String, String> versions, double seconds, Status status) {}
