package org.isofront.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.ScaleSpace;

/**
 * One case as a round sees it, for one object: cropped and resampled to the grid on which the round
 * works.
 */
public final class Scan {
  private final Image raw;
  private final Grid whole;
  private final List<Normalisation> normalisations;
  private final List<Supplier<ScaleSpace>> channels;
  private final Supplier<Marks> seeds;
  private final Optional<ScalarMap> previous;
  private final Supplier<Optional<ScalarMap>> previousDistance;

  private Scan(
      Image raw,
      Grid whole,
      List<Normalisation> normalisations,
      List<Supplier<ScaleSpace>> channels,
      Supplier<Marks> seeds,
      Optional<ScalarMap> previous) {
    this.raw = raw;
    this.whole = whole;
    this.normalisations = normalisations;
    this.channels = channels;
    this.seeds = seeds;
    this.previous = previous;
    previousDistance =
        Lazy.of(() -> previous.map(logOdds -> DistanceTransform.signed(logOdds.above(0))));
  }

  /** Returns the scan of a whole image, without seeds. */
  public static Scan of(Image image) {
    return of(
        image,
        image.grid(),
        IntStream.range(0, image.channelCount())
            .mapToObj(c -> Normalisation.of(image.channel(c)))
            .toList());
  }

  /** Returns the scan of a part of an image, without seeds. */
  public static Scan of(Image part, Grid whole, List<Normalisation> normalisations) {
    List<Supplier<ScaleSpace>> channels =
        IntStream.range(0, part.channelCount())
            .mapToObj(c ->
                Lazy.of(() ->
                    new ScaleSpace(
                        part.grid(),
                        box -> normalisations.get(c).apply(part.channel(c).crop(box)))))
            .toList();
    return new Scan(
        part,
        whole,
        normalisations,
        channels,
        Lazy.of(() -> new Marks(part.grid())),
        Optional.empty());
  }

  public Scan withSeeds(Marks marks) {
    return new Scan(raw, whole, normalisations, channels, () -> marks, previous);
  }

  public Scan withPrevious(ScalarMap logOdds) {
    return new Scan(raw, whole, normalisations, channels, seeds, Optional.of(logOdds));
  }

  public Grid grid() {
    return raw.grid();
  }

  /** Returns the grid of the image of which this scan is a part. */
  public Grid whole() {
    return whole;
  }

  /** Returns the values as the file holds them, as a probability map must be taken. */
  public Image raw() {
    return raw;
  }

  public int channelCount() {
    return raw.channelCount();
  }

  /** Returns a channel after its {@link #normalisation}. */
  public ScalarMap channel(int channel) {
    return scaleSpace(channel).map();
  }

  /** Returns all channels after their {@link #normalisation}. */
  public List<ScalarMap> channels() {
    return IntStream.range(0, channelCount()).mapToObj(this::channel).toList();
  }

  public Normalisation normalisation(int channel) {
    return normalisations.get(channel);
  }

  /** Returns the smoothed versions of a normalised channel, which all stages share. */
  public ScaleSpace scaleSpace(int channel) {
    return channels.get(channel).get();
  }

  /** Returns the user's seeds for this object; the seeds of other objects count as background. */
  public Marks seeds() {
    return seeds.get();
  }

  /** Returns the log-odds of the previous round's result, which are positive exactly inside it. */
  public Optional<ScalarMap> previous() {
    return previous;
  }

  /** Returns the signed distance to the outline of the previous round's result, positive inside. */
  public Optional<ScalarMap> previousDistance() {
    return previousDistance.get();
  }
}
