package org.isofront.workbench.study;

import java.util.List;
import org.isofront.image.Grid;

/**
 * The features that a run's classifier saw, and all that is needed to compute one again. The values
 * are not kept, for their source would keep its bundle in memory.
 *
 * @param grid on which they were computed
 * @param last whether they were those of the last round
 */
public record FeatureList(
    List<String> names, Grid grid, boolean last, Recipe recipe, Marking marking) {}
