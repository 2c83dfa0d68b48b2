package org.isofront.classifier.svm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.Function;
import org.isofront.api.Progress;
import org.isofront.api.Settings;
import org.isofront.api.classifier.Samples;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Kernels;
import org.junit.jupiter.api.Test;

class PlattTest {
  private static Samples samples(List<FeatureGroup> groups, float[]... columns) {
    return new Samples(groups, columns, new boolean[] {true, true, true, false, false});
  }

  @Test
  void separableSamplesGetPlattsTargetsAndAFiniteSlope() {
    float[] decisions = {2, 2, 2, -1, -1};
    Platt sigmoid = Platt.fit(decisions, samples(List.of(), decisions));
    assertEquals(4 / 5.0, 1 / (1 + Math.exp(sigmoid.slope() * 2 + sigmoid.offset())), 1e-4);
    assertEquals(1 / 4.0, 1 / (1 + Math.exp(sigmoid.slope() * -1 + sigmoid.offset())), 1e-4);
  }

  @Test
  void theLogOddsOfIndependentGroupsAdd() {
    SupportVectorClassifier svm = new SupportVectorClassifier();
    SupportVectorClassifier.Settings settings = Settings.of(svm, "independent=true");
    FeatureGroup group = new FeatureGroup("one", List.of("value"));
    Function<Samples, float[]> logOdds =
        samples ->
            svm.predictor(svm.fit(samples, settings, Progress.NONE), settings)
                .logOdds(samples.columns());
    float[] first = {3, 2, 1, 0, -1};
    float[] second = {0, 1, 5, 7, 4};
    float[] sum = logOdds.apply(samples(List.of(group), first));
    Kernels.addScaled(logOdds.apply(samples(List.of(group), second)), 1, sum);
    assertArrayEquals(sum, logOdds.apply(samples(List.of(group, group), first, second)), 1e-5f);
  }
}
