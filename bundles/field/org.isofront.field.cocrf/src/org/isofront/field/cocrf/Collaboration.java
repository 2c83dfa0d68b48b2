package org.isofront.field.cocrf;

import java.util.Arrays;
import java.util.Optional;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.field.Energy;
import org.isofront.fields.Lattice;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Logistic;

/**
 * The collaborative energy on some sites: E = Σ uᵢ Uᵢ(yᵢ) + Σ 2 Jᵢⱼ uᵢ uⱼ / (uᵢ + uⱼ) [yᵢ ≠ yⱼ].
 *
 * <p>U is the association (2.24), and J the interaction (2.32), with the similarity exp(−β) in
 * place of the printed distance β, which would smooth hardest across edges.
 *
 * <p>The confidence is K = max(p, 1 − p), and u = exp(α (K − ½)). Summed as printed, the relative
 * confidence γ of (2.31) cancels. In this energy a site's update weighs neighbour j by 2γᵢⱼ = 2uⱼ /
 * (uᵢ + uⱼ), which is what the chapter describes.
 *
 * <p>Where two neighbours' pooled features are classified at least as confidently as each alone, as
 * pᵢⱼ, a common label l costs −log P(l), and differing labels cost the larger of the two values
 * (2.33). That adds |logit pᵢⱼ| / 2 to J and logit pᵢⱼ / 2 to both sites' log-odds, here divided by
 * the number of neighbours.
 */
record Collaboration(
    Lattice lattice, Appearance appearance, float[] logOdds, CollaborativeCrf.Settings settings) {
  Energy energy(Optional<Predictor> predictor) {
    float[] own = new float[logOdds.length];
    Kernels.addScaled(logOdds, (float) settings.association(), own);
    float[][] couplings =
        lattice.couplings((values, from, to, _, _) -> Arrays.fill(values, from, to, 1));
    Energy energy =
        new Energy(new ScalarMap(lattice.grid(), own), lattice.neighbourhood(), couplings);
    int[] steps = energy.steps();
    for (int d = 0; d < steps.length; d++) {
      if (!lattice.neighbourhood().directions().get(d).sites(lattice.grid()).isEmpty()) {
        float[] paired = couplings[d].clone();
        interact(steps[d], couplings[d]);
        if (settings.correlation() > 0 && predictor.isPresent()) {
          correlate(
              predictor.get().logOdds(appearance.pooled(steps[d])),
              paired,
              steps[d],
              own,
              couplings[d]);
        }
      }
    }
    weighByConfidence(own, couplings, steps);
    return energy;
  }

  private void interact(int step, float[] couplings) {
    float[] similarity = appearance.similarity(step);
    float weight = (float) settings.interaction();
    for (int i = 0; i < similarity.length; i++) {
      couplings[i] *= weight * similarity[i];
    }
  }

  private void correlate(float[] joint, float[] paired, int step, float[] own, float[] couplings) {
    float share = (float) settings.correlation() / (2 * lattice.neighbourhood().size());
    for (int i = 0; i < own.length; i++) {
      if (paired[i] > 0
          && Math.abs(joint[i]) >= Math.max(Math.abs(logOdds[i]), Math.abs(logOdds[i + step]))) {
        float half = share * joint[i] / 2;
        couplings[i] += Math.abs(half);
        own[i] += half;
        own[i + step] += half;
      }
    }
  }

  private void weighByConfidence(float[] own, float[][] couplings, int[] steps) {
    float[] authority = new float[own.length];
    for (int i = 0; i < own.length; i++) {
      authority[i] =
          (float) Math.exp(settings.confidence() * (Logistic.sigmoid(Math.abs(logOdds[i])) - 0.5));
      own[i] *= authority[i];
    }
    for (int d = 0; d < steps.length; d++) {
      for (int i = 0; i < own.length; i++) {
        if (couplings[d][i] != 0) {
          couplings[d][i] *=
              2 * authority[i] * authority[i + steps[d]] / (authority[i] + authority[i + steps[d]]);
        }
      }
    }
  }
}
