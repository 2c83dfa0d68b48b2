package org.isofront.pipeline.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Pointwise;
import org.isofront.pipeline.round.Outcome;
import org.isofront.pipeline.round.Transfer;

/** Brings the objects' outcomes onto the image, and settles what lies between them. */
final class Claims {
  private final Request request;
  private final Grid image;
  private final List<Claim> claims = new ArrayList<>();

  /** One object's voxels in a box of the image. */
  private record Claim(
      Target target, Outcome outcome, Box box, Mask mask, Supplier<ScalarMap> logOdds) {}

  Claims(Request request) {
    this.request = request;
    image = request.image().grid();
  }

  void add(Target target, Outcome outcome) {
    Box box = image.covering(outcome.mask().grid());
    Grid part = image.crop(box);
    Optional<LabelMap> phases = outcome.evolution().flatMap(Evolution::phases);
    if (phases.isEmpty()) {
      claims.add(
          new Claim(
              target,
              outcome,
              box,
              outcome.maskOn(part),
              Lazy.of(() -> Transfer.move(outcome.claim(), part))));
      return;
    }
    for (int phase : phases.get().values()) {
      Mask mask = phases.get().mask(label -> label == phase);
      claims.add(
          new Claim(
              Target.of(phase),
              outcome,
              box,
              Transfer.move(mask, part),
              Lazy.of(() -> Transfer.move(DistanceTransform.signed(mask), part))));
    }
  }

  /** Returns whether a model has already divided the image among several objects. */
  boolean divided() {
    return claims.stream()
        .anyMatch(claim -> claim.outcome().evolution().flatMap(Evolution::phases).isPresent());
  }

  List<Segment> settle(Function<Target, Target> inSeeds) {
    boolean phases = divided();
    return claims.stream()
        .map(claim ->
            segment(
                claim,
                phases
                    ? claim.mask()
                    : obeyingSeeds(claim, inSeeds.apply(claim.target()), contested(claim))))
        .toList();
  }

  /**
   * A voxel goes to the strongest claim; where none claims it, it does so if the objects together
   * are likelier than not.
   */
  private Mask contested(Claim claim) {
    List<Claim> rivals =
        claims.stream()
            .filter(other ->
                other != claim
                    && !other.target().overlaps(claim.target())
                    && !other.box().intersect(claim.box()).isEmpty())
            .toList();
    if (rivals.isEmpty()) {
      return claim.mask();
    }
    float[] own = claim.logOdds().get().values();
    float[] strongest = ScalarMap.filled(claim.mask().grid(), -Float.MAX_VALUE).values();
    for (Claim rival : rivals) {
      float[] theirs = strongest.clone();
      rival.box().copy(strength(rival), claim.box(), theirs);
      boolean winsTies = claims.indexOf(rival) < claims.indexOf(claim);
      for (int i = 0; i < own.length; i++) {
        strongest[i] = Math.max(strongest[i], winsTies ? theirs[i] : Math.nextDown(theirs[i]));
      }
    }
    float[] mine = strength(claim);
    boolean[] inside = claim.mask().inside();
    return Pointwise.mask(
        claim.mask().grid(),
        i ->
            mine[i] > strongest[i]
                && (inside[i]
                    || Logistic.sigmoid(own[i]) + Logistic.sigmoid(strongest[i]) > 0.5
                        && strongest[i] > -2));
  }

  private static float[] strength(Claim claim) {
    float[] logOdds = claim.logOdds().get().values();
    return Pointwise.values(
            claim.mask().grid(),
            i -> Math.copySign(Math.abs(logOdds[i]) + 1e-6, claim.mask().inside()[i] ? 1 : -1))
        .values();
  }

  private Mask obeyingSeeds(Claim claim, Target inSeeds, Mask mask) {
    return request
        .seeds()
        .map(seeds -> seeds.marks(inSeeds, claim.box()).imposeOn(mask))
        .orElse(mask);
  }

  private Segment segment(Claim claim, Mask mask) {
    Outcome outcome = claim.outcome();
    Box inRegion = claim.box().intersect(request.region());
    Box kept = (inRegion.isEmpty() ? request.region() : inRegion).relativeTo(claim.box());
    Optional<ScalarMap> probability =
        request.probability() && outcome.hasEvidence()
            ? Optional.of(claim.logOdds().get().map(Logistic::sigmoid).crop(kept))
            : Optional.empty();
    // A front of which parts were dropped is no longer the result's outline.
    Optional<Front> front =
        outcome
            .evolution()
            .map(Evolution::front)
            .filter(own -> Arrays.equals(own.mask().inside(), outcome.mask().inside()));
    List<Curve> curves = front.map(Front::curves).orElse(List.of());
    Mask part = mask.crop(kept);
    return new Segment(
        claim.target(),
        image,
        part,
        probability,
        part.isEmpty() && curves.isEmpty() ? Status.VANISHED : outcome.status(),
        outcome.iterations(),
        List.copyOf(curves),
        front.flatMap(Front::mesh),
        Map.copyOf(outcome.evolution().map(Evolution::maps).orElse(Map.of())));
  }
}
