package org.isofront.contour;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.isofront.api.Trait;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Box;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Pointwise;

/**
 * The energy −∫ inside F, for a gain F that a model learns afresh before each step. The speed is F
 * averaged over a window, as in Zhu and Yuille (1996). The window is as wide as the noise needs,
 * and a gain that is weak on average inside is scaled up to one, so contrast needs no tuning.
 */
public final class RegionTerm implements Term {
  public static final String WINDOW =
      "The radius over which the image is averaged. Higher resists speckle and loses detail. Auto follows the noise.";
  public static final String EVIDENCE =
      "Weighs the log-odds of the pipeline's classifier or field. Higher trusts them more.";

  /** Log-odds count up to this size, so that one sure side cannot shift the outline. */
  private static final double SURE = 2;

  private static final double SIGNAL_TO_NOISE = 3;
  private static final double WIDEST_VOXELS = 6;
  private static final double WEAKEST_GAIN = 0.05;

  private final Layout layout;
  private final OptionalDouble window;
  private final double weight;
  private final Gain gain;
  private Box box;
  private ScalarMap speeds;

  /** What a model knows of the regions. */
  public interface Gain {
    /**
     * Returns what taking each voxel inside gains, by its index, given the present front. Several
     * threads may ask at once.
     */
    IntToDoubleFunction learn(Front front);
  }

  public RegionTerm(Layout layout, OptionalDouble window, Gain gain) {
    this(layout, window, 1, gain);
  }

  private RegionTerm(Layout layout, OptionalDouble window, double weight, Gain gain) {
    this.layout = layout;
    this.window = window;
    this.weight = weight;
    this.gain = gain;
    box = Box.ofVoxel(0, 0, 0);
    speeds = new ScalarMap(layout.grid().crop(box));
  }

  /** Returns the term of the scene's log-odds, or none for a weight of zero. */
  public static List<Term> ofEvidence(Contour contour, double weight) {
    if (weight == 0) {
      return List.of();
    }
    Layout layout = contour.layout();
    float[] logOdds =
        contour.scene().evidence().orElseThrow().logOdds(layout.grid().bounds()).values();
    return List.of(
        new RegionTerm(
            layout, OptionalDouble.empty(), weight, _ -> voxel -> bounded(logOdds[voxel])));
  }

  /** Returns what a model with such a weight of the evidence needs. */
  public static Set<Trait> needsOfEvidence(double weight) {
    return weight == 0 ? Set.of() : Set.of(Trait.EVIDENCE);
  }

  /** Returns log-odds as a gain. */
  public static double bounded(double logOdds) {
    return Math.clamp(logOdds, -SURE, SURE);
  }

  /** Returns a stage under this term alone. */
  public Stage stage() {
    return new Stage(layout.spacing() / 2, this);
  }

  @Override
  public void update(Front front) {
    Mask mask = front.mask();
    Box bounds = mask.bounds();
    if (bounds.isEmpty()) {
      return;
    }
    double widest = window.orElse(WIDEST_VOXELS * layout.voxel());
    box = mask.grid().around(bounds, 2 * (layout.spacing() + widest));
    int[] voxels = mask.grid().indices(box);
    IntToDoubleFunction learned = gain.learn(front);
    ScalarMap gains =
        Pointwise.values(mask.grid().crop(box), i -> learned.applyAsDouble(voxels[i]));
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int i = 0; i < voxels.length; i++) {
      if (mask.inside()[voxels[i]]) {
        sum += gains.values()[i];
        squares += gains.values()[i] * gains.values()[i];
        count++;
      }
    }
    double signal = Math.max(WEAKEST_GAIN, sum / count);
    double noise = Math.sqrt(Math.max(0, squares - sum * sum / count) / count);
    double scale = weight / Math.min(1, signal);
    speeds = layout.smooth(gains, window.orElse(windowFor(noise / signal)));
    float[] values = speeds.values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (scale * values[i]);
    }
  }

  /** A Gaussian of σ voxels in d dimensions divides white noise by (2 √π σ)^(d / 2). */
  private double windowFor(double noise) {
    double voxels =
        Math.pow(SIGNAL_TO_NOISE * noise, 2.0 / layout.axes()) / (2 * Math.sqrt(Math.PI));
    return Math.max(layout.spacing() / 2, Math.min(WIDEST_VOXELS, voxels) * layout.voxel());
  }

  @Override
  public double energy(Front front) {
    boolean[] inside = front.mask().crop(box).inside();
    double sum = 0;
    for (int i = 0; i < inside.length; i++) {
      sum -= inside[i] ? speeds.values()[i] : 0;
    }
    return sum * layout.grid().voxelVolume();
  }

  @Override
  public void addSpeed(FrontPoints points, float[] into) {
    float[][] at = points.positions();
    points.add(
        into,
        i -> speeds.interpolate(at[0][i] - box.x0(), at[1][i] - box.y0(), at[2][i] - box.z0()));
  }
}
