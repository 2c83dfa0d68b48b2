package org.isofront.classifier.propagation;

import java.util.List;
import java.util.function.Supplier;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Geodesics;
import org.isofront.numerics.LikelihoodRatio;
import org.isofront.numerics.Parallel;

/**
 * What each way of spreading says about each voxel. The geodesic cues are logs of the cost from the
 * background over that from the object, and the walks are log-odds, so all are positive for the
 * object.
 *
 * @param seeds the user's, and the faces of the grid that lie behind background strokes
 * @param separation how well the seeds' values tell the two apart, from 0 to 1
 * @param toll paths pay for crossing voxels that look like the other side
 * @param variation paths pay for changes in likeness
 * @param watershed paths pay for their steepest edge
 * @param walk a random walk that avoids edges
 * @param likenessWalk a random walk that avoids changes in likeness
 * @param fromObject the distance from the object's strokes, in voxels
 * @param fromBackground the same from the background's
 */
record Cues(
    Marks seeds,
    double separation,
    float[] toll,
    float[] variation,
    float[] watershed,
    float[] walk,
    float[] likenessWalk,
    float[] fromObject,
    float[] fromBackground) {
  static Cues of(List<ScalarMap> channels, Marks strokes, Progress progress) {
    Grid grid = strokes.grid();
    List<ScalarMap> smooth =
        channels.stream()
            .map(channel -> Gaussian.smooth(channel, 0.7 * grid.finestSpacing()))
            .toList();
    int[] object = strokes.object().indices();
    int[] background = strokes.background().indices();
    ScalarMap likeness = LikelihoodRatio.probability(smooth, object, background);
    float[] like = likeness.values();
    Marks seeds = withFaces(strokes);
    Mask inside = seeds.object();
    Mask outside = seeds.background();
    float[] edges = Geodesics.edges(smooth);
    float[] fromObject = distance(inside);
    float[] fromOutside = distance(outside);
    ScalarMap guess = ScalarMap.of(grid, i -> fromOutside[i] / (fromObject[i] + fromOutside[i]));
    List<Supplier<float[]>> ways =
        List.of(
            () -> RandomWalk.logOdds(smooth, 8, seeds, guess, progress),
            () -> RandomWalk.logOdds(List.of(likeness), 4, seeds, guess, progress),
            () ->
                ratio(
                    Geodesics.toll(inside, likeness.map(p -> 1.02 - p).values()),
                    Geodesics.toll(outside, likeness.map(p -> 0.02 + p).values()),
                    0.5),
            () ->
                ratio(
                    Geodesics.variation(inside, like, 0.003f),
                    Geodesics.variation(outside, like, 0.003f),
                    0.05),
            () -> ratio(Geodesics.pass(inside, edges), Geodesics.pass(outside, edges), 0.3));
    List<float[]> cues = Parallel.map(ways.size(), way -> ways.get(way).get());
    return new Cues(
        seeds,
        Columns.mean(like, object) - Columns.mean(like, background),
        cues.get(2),
        cues.get(3),
        cues.get(4),
        cues.get(0),
        cues.get(1),
        fromObject,
        distance(strokes.background()));
  }

  /**
   * Strokes in a few planes leave a volume's corners open, so a face behind a background stroke
   * counts as background.
   */
  private static Marks withFaces(Marks strokes) {
    Grid grid = strokes.grid();
    Box object = strokes.object().bounds();
    Box background = strokes.background().bounds();
    Box core =
        Box.of(
            axis ->
                background.start(axis) > 0 && background.start(axis) < object.start(axis) ? 1 : 0,
            axis ->
                grid.size(axis)
                    - (background.end(axis) < grid.size(axis)
                            && background.end(axis) > object.end(axis)
                        ? 1
                        : 0));
    Marks seeds = Marks.of(grid, _ -> Marks.BACKGROUND);
    core.copy(strokes.crop(core).signs(), grid.bounds(), seeds.signs());
    return seeds;
  }

  private static float[] ratio(ScalarMap fromObject, ScalarMap fromBackground, double least) {
    return ScalarMap.of(
            fromObject.grid(),
            i -> Math.log((fromBackground.values()[i] + least) / (fromObject.values()[i] + least)))
        .values();
  }

  private static float[] distance(Mask from) {
    double voxel = from.grid().finestSpacing();
    return DistanceTransform.to(from).map(length -> length / voxel).values();
  }
}
