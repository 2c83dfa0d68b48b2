package org.isofront.model.metamorphs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.image.Curve;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Band;
import org.isofront.levelset.Motion;
import org.isofront.numerics.Canny;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Regions;

/** The motion of Metamorphs: each step fits a fresh lattice to each model, and warps it by that. */
final class Deformation implements Motion {
  private static final double RESTING_VOXELS = 0.25;
  private static final double LEAST_LENGTH_VOXELS = 2;
  private static final double LENGTHS_PER_CELL = 8;
  private static final double EDGE_BLUR_VOXELS = 1.5;
  private static final float FAR = 1e6f;

  private final Scene scene;
  private final Metamorphs.Settings settings;
  private final Band band;
  private final Interest interest;
  private final ScalarMap toEdges;
  private final List<Lattice> lattices = new ArrayList<>();

  /** As the last step found it. */
  private double imageEnergy;

  Deformation(Scene scene, Metamorphs.Settings settings) {
    this.scene = scene;
    this.settings = settings;
    band = Band.of(scene);
    interest = new Interest(scene, settings);
    double blur = EDGE_BLUR_VOXELS * band.grid().finestSpacing();
    toEdges =
        Pointwise.map(
            DistanceTransform.to(Canny.edges(scene.scan().channels(), blur, 1)),
            d -> Math.min(FAR, d));
  }

  @Override
  public Band band() {
    return band;
  }

  @Override
  public boolean advance() {
    Front front = band.front();
    scene.priors().forEach(prior -> prior.update(front));
    interest.update(front.mask());
    lattices.clear();
    imageEnergy = 0;
    Regions models = Regions.of(front.mask(), Regions.Connectivity.CORNERS);
    ScalarMap next = ScalarMap.filled(band.grid(), -FAR);
    double longest = 0;
    for (int number = 1; number <= models.count(); number++) {
      int own = number;
      longest = Math.max(longest, deform(models.select(model -> model == own), front, next));
    }
    band.reshape(next);
    return longest < RESTING_VOXELS;
  }

  private double deform(Mask model, Front front, ScalarMap next) {
    Morph morph = new Morph(model, settings.lattice());
    double length =
        Math.max(LEAST_LENGTH_VOXELS * band.grid().finestSpacing(), morph.cell / LENGTHS_PER_CELL);
    Attraction attraction =
        new Attraction(
            morph.box, interest.distance(model, morph.box), toEdges, settings.edges(), length);
    List<Term> terms = Stream.concat(Stream.of(attraction), scene.priors().stream()).toList();
    FrontPoints points = morph.own(front.points());
    imageEnergy += attraction.energy(points);
    double longest = new Fitting(morph.lattice, points).descend(terms, scene.progress());
    morph.warpInto(next, front);
    lattices.add(morph.lattice);
    return longest;
  }

  @Override
  public double energy() {
    return imageEnergy
        + scene.priors().stream().mapToDouble(prior -> prior.energy(band.front())).sum();
  }

  List<Curve> guides() {
    return lattices.stream().flatMap(lattice -> lattice.lines(band.grid()).stream()).toList();
  }
}
