package org.isofront.osgi.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class LayerTest {
  private static final Set<String> WITHIN_A_LAYER =
      Set.of("numerics imports image", "experiment imports pipeline");

  private final List<Shipped> bundles;

  LayerTest() throws IOException {
    bundles = Shipped.all();
  }

  @Test
  void aBundleImportsOnlyFromTheLayersBelowIt() {
    Set<String> sideways = new TreeSet<>();
    for (Shipped importer : bundles) {
      for (Shipped exporter : bundles) {
        if (importer != exporter
            && !Collections.disjoint(importer.imports(), exporter.exports())
            && Layer.of(exporter).compareTo(Layer.of(importer)) >= 0) {
          sideways.add(importer.name() + " imports " + exporter.name());
        }
      }
    }
    assertTrue(sideways.contains("numerics imports image"), "the manifests were not read");
    sideways.removeAll(WITHIN_A_LAYER);
    assertEquals(Set.of(), sideways);
  }

  @Test
  void algorithmsExportNothing() {
    assertNone(bundle -> Layer.of(bundle) == Layer.ALGORITHMS && !bundle.exports().isEmpty());
  }

  @Test
  void onlyTheFrontEndsAndTheLauncherUseEclipse() {
    assertNone(bundle ->
        Layer.of(bundle) != Layer.FRONT_ENDS
            && !bundle.name().equals("launcher")
            && (imports(bundle, "org.eclipse.")
                || bundle.headers().getValue("Require-Bundle") != null));
  }

  @Test
  void imagesAndNumericsArePlainJava() {
    assertNone(bundle -> bundle.name().matches("image|numerics") && imports(bundle, "org.osgi."));
  }

  @Test
  void onlyNumericsUsesTheVectorApi() {
    assertNone(bundle -> !bundle.name().equals("numerics") && imports(bundle, "jdk.incubator."));
  }

  private static boolean imports(Shipped bundle, String prefix) {
    return bundle.imports().stream().anyMatch(name -> name.startsWith(prefix));
  }

  private void assertNone(Predicate<Shipped> offends) {
    assertEquals(List.of(), bundles.stream().filter(offends).map(Shipped::name).toList());
  }
}
