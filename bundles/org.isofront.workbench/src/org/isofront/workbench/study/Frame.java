package org.isofront.workbench.study;

import java.util.List;
import java.util.Map;
import org.isofront.image.Curve;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.view.SparseLabels;

/**
 * What is drawn of a result, or of one moment of its evolution. Lines and meshes lie in the world.
 *
 * @param curves a parametric model's control points
 * @param guides further lines, such as a lattice
 * @param maps by name, each on a grid of its own
 */
public record Frame(
    SparseLabels labels,
    List<Curve> curves,
    List<Curve> guides,
    List<Mesh> meshes,
    Map<String, ScalarMap> maps) {
  /** How the name of an object's probability begins. */
  public static final String PROBABILITY = "probability";

  public Frame(SparseLabels labels) {
    this(labels, List.of(), List.of(), List.of(), Map.of());
  }

  public Frame withMaps(Map<String, ScalarMap> others) {
    return new Frame(labels, curves, guides, meshes, others);
  }

  /** Returns the probability of each object, in their order. */
  public List<ScalarMap> probabilities() {
    return maps.entrySet().stream()
        .filter(map -> map.getKey().startsWith(PROBABILITY))
        .map(Map.Entry::getValue)
        .toList();
  }
}
