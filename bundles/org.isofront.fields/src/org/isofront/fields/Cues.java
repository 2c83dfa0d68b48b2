package org.isofront.fields;

import org.isofront.api.field.Observation;
import org.isofront.image.Box;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Gaussian;

/**
 * What a linear field sees on a crop, as one array of voxels for each quantity.
 *
 * @param logOdds the classifier's, or zero
 * @param nodes the features f of the node term
 * @param edges the features whose differences between neighbours make the couplings; the channels
 *     come first
 */
public record Cues(Lattice lattice, float[] logOdds, float[][] nodes, float[][] edges) {
  /** Which features a field weighs. */
  public enum Choice {
    /**
     * The classifier's log-odds, and for the edges also the channels; without a classifier, the
     * nodes take all features.
     */
    CLASSIFIER,
    /** Also every feature, for nodes and edges alike. */
    ALL;

    /** The help for a parameter of this type. */
    public static final String HELP =
        "With classifier, the field weighs the classifier's log-odds and the channels; with all, also every feature, which is slower.";
  }

  /** Reads the cues in a box; the channels are smoothed by one voxel. */
  public static Cues read(Observation observation, Lattice whole, Box box, Choice choice) {
    float[][] classified =
        observation.logOdds(box).stream().map(ScalarMap::values).toArray(float[][]::new);
    float[][] features =
        choice == Choice.ALL || classified.length == 0
            ? observation.features().read(box)
            : new float[0][];
    float[][] nodes = Columns.beside(classified, features);
    if (nodes.length == 0) {
      throw new InputException(
          "the field has nothing to go on; add a classifier or features to the pipeline");
    }
    float[][] channels =
        observation.scan().channels().stream()
            .map(channel -> smoothed(channel, box, whole.side()))
            .toArray(float[][]::new);
    return new Cues(
        whole.crop(box),
        classified.length == 0 ? new float[box.voxelCount()] : classified[0],
        nodes,
        Columns.beside(channels, choice == Choice.ALL ? nodes : classified));
  }

  private static float[] smoothed(ScalarMap channel, Box box, double sigma) {
    Box wider = channel.grid().around(box, Gaussian.REACH * sigma);
    return Gaussian.smooth(channel.crop(wider), sigma).crop(box.relativeTo(wider)).values();
  }
}
