package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.contract.Phantom;
import org.isofront.harness.Programs;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.Preset;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.FrameworkWiring;

class RemovalTest {
  /** Pipelines that share no service, so one of them can run whichever bundle is missing. */
  private static final List<String> PIPELINES =
      List.of(
          "{format: 1, start: mask, model: chan-vese}",
          "{format: 1, features: [intensity], classifier: logistic, field: associative-crf, inference: icm}");

  private final BundleContext context = FrameworkUtil.getBundle(getClass()).getBundleContext();
  private final Catalogue catalogue = Programs.service(Catalogue.class);
  private final Phantom disc = Phantom.ball(Grid.ofPixels(48, 48, 1), new Vec3(24, 24, 0), 14);

  @Test
  void withoutAnyOneAlgorithmTheRestResolveAndRun() throws IOException, BundleException {
    List<String> algorithms =
        Shipped.all().stream()
            .filter(bundle -> Layer.of(bundle) == Layer.ALGORITHMS)
            .map(Shipped::symbolicName)
            .toList();
    Set<String> everything = offers(_ -> true);
    assertFalse(algorithms.isEmpty());
    for (Bundle bundle : context.getBundles()) {
      String name = bundle.getSymbolicName();
      if (algorithms.contains(name)) {
        Set<String> rest = offers(owner -> !owner.equals(name));
        assertNotEquals(everything, rest, name + " offers nothing");
        uninstall(bundle);
        try {
          assertEquals(
              List.of(),
              Stream.of(context.getBundles())
                  .filter(other -> other.getState() == Bundle.INSTALLED)
                  .toList());
          assertEquals(rest, offers(_ -> true), "without " + name);
          assertSomePipelineRunsAndTheOtherNamesWhatItLacks();
        } finally {
          context.installBundle(bundle.getLocation()).start();
        }
      }
    }
    assertEquals(everything, offers(_ -> true));
  }

  private void uninstall(Bundle bundle) throws BundleException {
    bundle.uninstall();
    CompletableFuture<Boolean> refreshed = new CompletableFuture<>();
    context
        .getBundle(0)
        .adapt(FrameworkWiring.class)
        .refreshBundles(null, _ -> refreshed.complete(true));
    refreshed.join();
  }

  private void assertSomePipelineRunsAndTheOtherNamesWhatItLacks() {
    float[] depth = disc.depth().values();
    Request request =
        Request.of(Image.of(disc.intensity()))
            .withInit(LabelMap.of(disc.grown(-4), 1))
            .withSeeds(
                Labelling.seeds(
                    LabelMap.of(disc.grid(), i -> depth[i] > 8 ? 1 : depth[i] < -8 ? 2 : 0)));
    int runs = 0;
    for (String text : PIPELINES) {
      try {
        Result result =
            new Runner(catalogue)
                .segment(PipelineFile.parse(text, "the test"), request, Observer.SILENT);
        assertTrue(result.labels().mask(label -> label == 1).dice(disc.truth()) > 0.9, text);
        runs++;
      } catch (InputException lack) {
        assertTrue(lack.getMessage().contains("is not installed"), lack.getMessage());
      }
    }
    assertTrue(runs > 0);
  }

  private Set<String> offers(Predicate<String> bundle) {
    return Stream.concat(
            catalogue.entries().stream()
                .filter(entry -> bundle.test(entry.bundle()))
                .map(entry -> entry.kind() + " " + entry.id()),
            catalogue.presets().stream()
                .filter(preset -> bundle.test(preset.bundle()))
                .map(Preset::id))
        .collect(Collectors.toSet());
  }
}
