package org.isofront.pipeline.seeding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Kind;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.image.Box;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Regions;
import org.isofront.numerics.Resampling;
import org.isofront.pipeline.RoundSettings;
import org.isofront.pipeline.round.Blend;
import org.isofront.pipeline.round.Cascade;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Framing;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Learning;
import org.isofront.pipeline.round.Observed;
import org.isofront.pipeline.round.Outcome;
import org.isofront.pipeline.round.Pass;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.TiledFeatures;
import org.isofront.pipeline.round.Transfer;
import org.isofront.pipeline.round.Tuning;
import org.isofront.pipeline.round.Watch;
import org.isofront.pipeline.round.Workspace;

/**
 * The rounds' knowledge as they learn it from the seeds at hand. A later round also learns from the
 * voxels of which the round before was sure.
 *
 * @param presumed further seeds that were found for the user, as signs on any working grid
 * @param partsNeedSeeds whether a part that holds no seed is dropped
 */
record FromSeeds(
    List<Chain> chains,
    Workspace space,
    Optional<ScalarMap> presumed,
    boolean partsNeedSeeds,
    Watch watch)
    implements Cascade.Teacher {
  private static final double CONFIDENT = 1;

  @Override
  public Framing framing(int round, Box region, Optional<ScalarMap> previous) {
    RoundSettings settings = chains.get(round).settings();
    double margin =
        previous
            .filter(_ -> settings.margin().isPresent())
            .map(found -> settings.margin().orElseThrow() * Framing.extent(found.above(0)))
            .orElse(Double.POSITIVE_INFINITY);
    Box box =
        previous.map(found -> Framing.around(found, margin, space.image().grid())).orElse(region);
    return new Framing(
        Framing.spacing(
            settings,
            space.whole().spacing(),
            space.whole().dimensions(),
            Workspace.side(space.grid(box)),
            Double.POSITIVE_INFINITY),
        margin);
  }

  @Override
  public Marks seeds(Marks own) {
    return chains.getLast().modelOffers(Trait.OWN_SAMPLES) ? own : withPresumed(own);
  }

  private Marks withPresumed(Marks own) {
    return presumed
        .map(signs -> own.over(Transfer.signs(Resampling.nearest(signs, own.grid()))))
        .orElse(own);
  }

  @Override
  public Pass pass(int round, Scan scan, Scope memo) {
    Chain chain = chains.get(round);
    chain
        .patchClassifier()
        .ifPresent(step -> {
          throw new InputException(
              "the classifier "
                  + step.stage().name()
                  + " learns from labelled scans, not from seeds; train the pipeline and give --trained, or choose another classifier");
        });
    Learning learning = new Learning(chain, watch);
    Scope classifierMemo = memo.and(chain.key(Kind.CLASSIFIER));
    Marks seeds = withPresumed(scan.seeds());
    Marks labels = scan.previous().map(previous -> seeds.over(confident(previous))).orElse(seeds);
    List<State> configurations = TiledFeatures.configure(chain, scan);
    Observed plain = Observed.of(chain, scan, configurations, watch);
    State classifier =
        classifierMemo.get(
            "classifier",
            () -> watch.timed(Kind.CLASSIFIER, () -> learning.classifier(plain, labels)));
    Observed observed = plain.classified(chain, classifier, classifierMemo, watch);
    Marks fieldLabels = chain.hasClassifier() ? scan.seeds() : labels;
    State field =
        memo.and(chain.key(Kind.INFERENCE))
            .get(
                "field",
                () ->
                    chain.field().isEmpty() ? State.EMPTY : learning.field(observed, fieldLabels));
    Framing framing = new Framing(scan.grid().spacing(), Double.POSITIVE_INFINITY);
    return new Pass(
        chain,
        observed,
        new Learned(
            framing,
            configurations,
            classifier,
            field,
            Map.of(),
            Tuning.plain(new Blend(0, chain.settings().carry().orElse(0)))),
        memo,
        watch);
  }

  @Override
  public Mask keep(int round, Outcome outcome, Scan scan) {
    Marks seeds = scan.seeds();
    if (!partsNeedSeeds) {
      return outcome.mask();
    }
    Mask enclosed = Enclosure.of(seeds);
    Mask anchors =
        Pointwise.mask(seeds.grid(), i -> enclosed.inside()[i] || seeds.signs()[i] == Marks.OBJECT);
    return Regions.of(seeds.imposeOn(outcome.mask()), Regions.Connectivity.CORNERS)
        .touching(anchors);
  }

  private static Marks confident(ScalarMap previous) {
    float[] logOdds = previous.values();
    return Pointwise.marks(
        previous.grid(),
        i -> Math.abs(logOdds[i]) > CONFIDENT ? (int) Math.signum(logOdds[i]) : Marks.UNMARKED);
  }
}
