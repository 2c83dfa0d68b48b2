package org.isofront.model.regioncompetition;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.Term;
import org.isofront.contour.Carrier;
import org.isofront.contour.Contour;
import org.isofront.contour.RegionTerm;
import org.isofront.contour.Stage;
import org.isofront.image.Mask;
import org.isofront.levelset.Intensities;
import org.isofront.numerics.Regions;

/** A run in which each step either merges two regions, or moves every outline. */
final class Competition implements Evolution {
  private final Contour whole;
  private final RegionCompetition.Settings settings;
  private final Intensities intensities;
  private final List<Term> evidence;
  private final Carrier carrier;
  private final List<Contour> regions = new ArrayList<>();
  private int steps;

  Competition(Contour whole, RegionCompetition.Settings settings) {
    this.whole = whole;
    this.settings = settings;
    intensities = new Intensities(whole.scene());
    evidence = RegionTerm.ofEvidence(whole, settings.evidence());
    carrier = new Carrier(whole);
    addRegions(whole.scene().start().mask());
  }

  private void addRegions(Mask starts) {
    Regions parts = Regions.of(starts, Regions.Connectivity.CORNERS);
    IntStream.rangeClosed(1, parts.count())
        .forEach(number -> regions.add(whole.around(parts.select(part -> part == number))));
  }

  @Override
  public Status step() {
    regions.removeIf(Contour::isEmpty);
    Front front = front();
    for (Term term : Stream.concat(whole.scene().priors().stream(), evidence.stream()).toList()) {
      term.update(front);
    }
    intensities.refresh();
    List<Territory> territories = territories();
    if (!merge(territories) && compete(territories, background(front))) {
      Optional<Mask> carried = carrier.next(front());
      if (carried.isEmpty()) {
        return front().mask().isEmpty() ? Status.VANISHED : Status.CONVERGED;
      }
      addRegions(carried.get());
    }
    return ++steps < settings.steps() ? Status.RUNNING : Status.LIMIT_REACHED;
  }

  private List<Territory> territories() {
    return regions.stream().map(region -> new Territory(region, intensities.values())).toList();
  }

  private Normal background(Front front) {
    return Normal.of(intensities.values(), front.mask().inverted());
  }

  private static List<Territory> neighbours(Territory own, List<Territory> all) {
    return all.stream()
        .filter(other -> other != own && (own.borders(other) || other.borders(own)))
        .toList();
  }

  private boolean merge(List<Territory> territories) {
    for (Territory own : territories) {
      for (Territory other : neighbours(own, territories)) {
        if (own.costOfMerging(other) < settings.merging()) {
          regions.removeAll(List.of(own.contour, other.contour));
          regions.add(own.mergedWith(other));
          return true;
        }
      }
    }
    return false;
  }

  /** Moves all outlines under the same old statistics, and returns whether they all rest. */
  private boolean compete(List<Territory> territories, Normal background) {
    List<Stage> stages = new ArrayList<>();
    for (Territory own : territories) {
      whole.scene().progress().checkCancelled();
      RegionTerm force =
          new RegionTerm(
              whole.layout(),
              settings.window(),
              _ -> own.gain(background, neighbours(own, territories)));
      force.update(own.contour.front());
      stages.add(force.stage().plus(evidence));
    }
    boolean atRest = true;
    for (int i = 0; i < stages.size(); i++) {
      atRest &= territories.get(i).contour.advance(stages.get(i));
    }
    return atRest;
  }

  @Override
  public double energy() {
    Front front = front();
    double codeLength =
        background(front).codeLength()
            + territories().stream().mapToDouble(own -> own.normal.codeLength()).sum();
    return codeLength * whole.layout().grid().voxelVolume()
        + regions.stream().mapToDouble(Contour::internalEnergy).sum()
        + Stream.concat(whole.scene().priors().stream(), evidence.stream())
            .mapToDouble(term -> term.energy(front))
            .sum();
  }

  @Override
  public Front front() {
    return regions.isEmpty()
        ? whole.around(new Mask(whole.layout().grid())).front()
        : Contour.frontOf(regions);
  }
}
